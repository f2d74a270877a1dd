house rules "First to three rounds"
  about "No points are counted. The first to win a set number of rounds takes the match."

option "rounds to win" is 3, from 1 to 100

drop rule "scoring"

rule "winning the match"
  when a round has been scored, if the winner has won at least "rounds to win" rounds:
    the winner wins the match
