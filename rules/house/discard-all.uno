house rules "Discard All"
  about "Your other cards of its colour go under a Discard All, without taking effect."

card "Discard All": 3 in each colour, 20 points
  you discard your cards that have the colour of this card

example "The cards under it do nothing"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red "Discard All", red "Draw 2", red 1, blue 1, "Wild"
  Ann plays red "Discard All"
  expect Ann holds only blue 1, "Wild"
  expect the top card is a "Discard All"
  expect it is Ben's turn

example "You may go out this way"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red "Discard All", red 1, red 2
  Ann plays red "Discard All"
  expect Ann won the round
