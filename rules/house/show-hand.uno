house rules "Show your hand"
  about "A Wild Reveal lets you see the hand of a player of your choice."

option "everyone sees the hand" is no
option "the hand stays face up" is no

card "Wild Reveal": 2 wild, 50 points
  you call the colour
  you choose another player
  if "everyone sees the hand" is yes:
    show the chosen player's hand to every player
  otherwise:
    show the chosen player's hand to you
  if "the hand stays face up" is yes:
    mark the chosen player "face up"

rule "a hand left face up"
  if "the hand stays face up" is yes, you may see the hand of every player who is marked "face up"

example "Only Ann sees it"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Reveal", blue 1, blue 2
  Ben holds green 3, green 4
  Ann plays "Wild Reveal"
  Ann chooses red
  Ann chooses Ben
  expect Ann sees green 3, green 4 in Ben's hand
  expect Cy sees nothing in Ben's hand

example "Left face up, it shows new cards too"
  playing "classic" with Ann, Ben, Cy
  set "the hand stays face up" to yes
  the top card is red 5
  the draw pile is yellow 9
  Ann holds "Wild Reveal", blue 1, blue 2
  Ben holds green 3
  Ann plays "Wild Reveal"
  Ann chooses red
  Ann chooses Ben
  Ben uses "draw"
  expect Cy sees green 3, yellow 9 in Ben's hand
