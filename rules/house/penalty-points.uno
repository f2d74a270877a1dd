house rules "Penalty points"
  about "You are charged for your own leftover cards. When someone reaches the limit, the lowest wins."

option "points limit" is 500, from 1 to 100000
option "the limit eliminates" is no

rule "scoring"
  note "A player who was knocked out is charged 250."
  when a round ends:
    every player scores the points in their hand
    every player who is knocked out scores 250 points

rule "winning the match"
  when a round has been scored, if there is a player whose score is at least "points limit":
    if "the limit eliminates" is yes and there is a player whose score is less than "points limit":
      every player whose score is at least "points limit" leaves the match
    otherwise:
      every player with the lowest score wins the match

example "Each is charged for their own cards"
  playing "classic" with Ann, Ben, Cy
  set "points limit" to 50
  the top card is red 5
  Ann holds red 1
  Ben holds "Wild"
  Cy holds blue 3
  Ann plays red 1
  expect Cy's score is 3
  expect Ann won the match

example "By option, the limit only puts that player out"
  playing "classic" with Ann, Ben, Cy
  set "points limit" to 50
  set "the limit eliminates" to yes
  the top card is red 5
  Ann holds red 1
  Ben holds "Wild"
  Cy holds blue 3
  Ann plays red 1
  expect there are 2 players
  expect Ben holds no cards
