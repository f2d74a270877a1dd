house rules "A set is a bomb"
  about "Playing three or more equal numbers at once makes every opponent draw one."

uses "multi-same"

rule "set bomb"
  in short "If you play 3 or more of one number together, every opponent draws 1 card."
  when you make a play, if there are at least 3 cards played and all of the cards played are number cards that have the symbol of this card:
    every opponent draws 1 card

example "Three fives"
  playing "classic" with Ann, Ben, Cy
  the top card is red 1
  Ann holds red 5, blue 5, green 5, blue 1, blue 2
  Ann plays red 5, blue 5, green 5
  expect Ben holds 4 cards and Cy holds 4 cards

example "Two are not enough"
  playing "classic" with Ann, Ben, Cy
  the top card is red 1
  Ann holds red 5, blue 5, blue 1, blue 2
  Ann plays red 5, blue 5
  expect Ben holds 3 cards and Cy holds 3 cards
