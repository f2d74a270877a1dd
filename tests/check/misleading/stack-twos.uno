rule "twos stack"
  you may play a "Draw 2" on a "Draw 2"

example "Cy draws four"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds green "Draw 2", green 1, green 2
  Ann plays red "Draw 2"
  Ben plays green "Draw 2"
  expect Cy owes 4 cards
