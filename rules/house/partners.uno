house rules "Partners"
  about "Partners sit opposite each other and share the result. Either one going out wins, or by option both must."
  players form teams of 2

option "both must go out" is no

rule "going out as a team"
  instead of winning the round, if "both must go out" is yes and your partner is in the round:
    you finish

example "The team scores only its opponents' cards"
  playing "classic" with Ann, Ben, Cy, Di
  the top card is red 5
  Ann holds red 1
  Ben holds blue 2
  Cy holds "Wild"
  Di holds blue 3
  Ann plays red 1
  expect Cy won the round
  expect Cy's score is 5

example "By option, the whole team's cards must go"
  playing "classic" with Ann, Ben, Cy, Di
  set "both must go out" to yes
  the top card is red 5
  Ann holds red 1
  Ben holds red 2
  Cy holds red 3
  Ann plays red 1
  Ben plays red 2
  Cy plays red 3
  expect Ann won the round
