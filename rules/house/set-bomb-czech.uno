house rules "The Czech bomb"
  about "Playing three or more equal numbers at once makes the previous player draw one for each."

uses "multi-same"

rule "set bomb"
  in short "If you play 3 or more of one number together, the previous player draws 1 card for each."
  when you make a play, if there are at least 3 cards played and all of the cards played are number cards that have the symbol of this card:
    the previous player draws 1 card for each card played

example "Three fives"
  playing "classic" with Ann, Ben, Cy
  the top card is red 1
  Ann holds red 5, blue 5, green 5, blue 1, blue 2
  Ann plays red 5, blue 5, green 5
  expect Ben holds 3 cards and Cy holds 6 cards

example "Two are not enough"
  playing "classic" with Ann, Ben, Cy
  the top card is red 1
  Ann holds red 5, blue 5, blue 1, blue 2
  Cy holds green 1, green 2
  Ann plays red 5, blue 5
  expect Cy holds 2 cards
