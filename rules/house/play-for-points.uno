house rules "Play for points"
  about "The winner of a round scores the cards left in other hands, until someone has enough."

option "winning score" is 500, from 1 to 100000

rule "scoring"
  when you win the round:
    you score the points in the hands of your opponents

rule "winning the match"
  when a round has been scored, if there is a player whose score is at least "winning score":
    the player with the highest score wins the match

example "Numbers count their face, actions 20 and wilds 50"
  playing "h2o" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ben holds blue 7, blue "Skip", "Wild"
  Ann plays red 1
  expect Ann's score is 77

example "Reaching the score exactly wins"
  playing "h2o" with Ann, Ben
  set "winning score" to 50
  the top card is red 5
  Ann holds red 1
  Ben holds "Wild"
  Ann plays red 1
  expect Ann won the match
