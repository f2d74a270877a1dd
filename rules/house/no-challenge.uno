house rules "No challenge"
  about "A wild draw card may always be played, and can't be challenged."
  needs rule "challenging"

drop rule "challenging"

example "The penalty is taken at once"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Draw 4", red 1, blue 2
  Ann plays "Wild Draw 4"
  Ann chooses blue
  expect Ben holds 7 cards
  expect it is Cy's turn

example "As a last card, it ends the round without a pause"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Draw 4"
  Ann plays "Wild Draw 4"
  Ann chooses blue
  expect Ann won the round
