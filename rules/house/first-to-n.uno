house rules "First to three rounds"
  about "No points are counted. The first to win a set number of rounds takes the match."

option "rounds to win" is 3, from 1 to 100

drop rule "scoring"

rule "winning the match"
  when a round has been scored, if the winner has won at least "rounds to win" rounds:
    the winner wins the match

example "A round is won, and the match goes on"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ann plays red 1
  expect Ann has won 1 round
  expect the round number is 2

example "By option, one round is enough"
  playing "classic" with Ann, Ben
  set "rounds to win" to 1
  the top card is red 5
  Ann holds red 1
  Ann plays red 1
  expect Ann won the match
