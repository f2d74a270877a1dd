house rules "Seven-O"
  about "A 7 swaps two hands, and a 0 passes every hand along."
  uses "seven-swap", "zero-rotate"

example "A 7, then a 0"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 7, red 0, blue 1, blue 2
  Ben holds green 3, green 4
  Ann plays red 7
  Ann chooses Ben
  Ben plays red 0
  expect Ann holds only blue 1, blue 2

example "Being handed one card needs no call"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 7, blue 1, blue 2
  Ben holds green 3
  Ann plays red 7
  Ann chooses Ben
  expect Ben may not use "catch" on Ann
