house rules "Stack anything"
  about "Any draw card answers any penalty, and the total moves on."

rule "stacking"
  if you owe cards, you may answer a penalty with a draw card

example "A Draw 2 answers a Wild Draw 4"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Draw 4", blue 1, blue 2
  Ben holds green "Draw 2", blue 3, blue 4
  Ann plays "Wild Draw 4"
  Ann chooses blue
  Ben plays green "Draw 2"
  expect Cy owes 6 cards

example "It takes the place of the game's own stacking"
  playing "no-mercy" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Draw 10", blue 1, blue 2
  Ben holds green "Draw 2", blue 3, blue 4
  Ann plays "Wild Draw 10"
  Ann chooses blue
  Ben plays green "Draw 2"
  expect Ann owes 12 cards
