house rules "Zeros pass"
  about "Play a 0 and every hand moves one seat in the direction of play."

rule "zeros pass"
  effect of a 0:
    every player passes their hand to the player after them

example "Every hand moves on"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red 0, blue 1, blue 2
  Ben holds green 3
  Cy holds yellow 4
  Ann plays red 0
  expect Ben holds only blue 1, blue 2
  expect Cy holds only green 3
  expect Ann holds only yellow 4

example "The hands follow the direction of play"
  playing "classic" with Ann, Ben, Cy
  play runs anticlockwise
  the top card is red 5
  Ann holds red 0, blue 1, blue 2
  Ann plays red 0
  expect Cy holds only blue 1, blue 2
