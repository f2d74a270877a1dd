house rules "Several of a kind"
  about "Cards of one number or symbol go down together. Each takes effect, and the last sets the colour."

rule "several of a kind"
  you may add to your play a card that has the symbol of the top card

example "The last card sets the colour"
  playing "classic" with Ann, Ben
  the top card is red 3
  Ann holds red 5, blue 5, green 1, green 2
  Ann plays red 5, blue 5
  expect the colour in force is blue

example "Two Skips skip two players"
  playing "classic" with Ann, Ben, Cy, Di
  the top card is red 3
  Ann holds red "Skip", blue "Skip", green 1, green 2
  Ann plays red "Skip", blue "Skip"
  expect it is Di's turn
