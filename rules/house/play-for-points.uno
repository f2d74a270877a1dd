house rules "Play for points"
  about "The winner of a round scores the cards left in other hands, until someone has enough."

option "winning score" is 500, from 1 to 100000

rule "scoring"
  when you win the round:
    you score the points in the hands of your opponents

rule "winning the match"
  when a round has been scored, if there is a player whose score is at least "winning score":
    the player with the highest score wins the match
