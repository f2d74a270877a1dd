house rules "One round"
  about "No points are counted. The first round that somebody wins decides the match."

drop rule "scoring"

rule "winning the match"
  when a round has been scored:
    the winner wins the match

example "The first round decides"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ann plays red 1
  expect Ann won the match

example "A round that nobody wins is dealt again"
  playing "h2o" with Ann, Ben
  the top card is red 5
  the other cards sit out
  Ann holds blue 1
  Ben holds blue 2
  Ann uses "draw"
  Ben uses "draw"
  expect the round number is 2
