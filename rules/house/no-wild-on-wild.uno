house rules "No wild on a wild"
  about "A wild may go on anything except another wild."
  needs a card that is not wild

rule "no wild on a wild"
  if the top card is wild, you may not play a wild card

example "The second wild must wait"
  playing "classic" with Ann, Ben
  the top card is "Wild"
  the colour is red
  Ann holds "Wild Draw 4", red 1, blue 1
  expect Ann may not play "Wild Draw 4"

example "It binds answers too"
  playing "no-mercy" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Draw 6", blue 1, blue 2
  Ben holds "Wild Draw 10", blue 3, blue 4
  Ann plays "Wild Draw 6"
  Ann chooses red
  expect Ben may not play "Wild Draw 10"
