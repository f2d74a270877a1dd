rule "a hard Skip"
  when you play a "Skip":
    the next player draws 1 card

example "The skipped player draws"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Skip", blue 1, blue 2
  Ann plays red "Skip"
  expect Ben holds 4 cards and Cy holds 3 cards
