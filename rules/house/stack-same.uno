house rules "Stack the same kind"
  about "Answer a draw card with the same kind in any colour, and the total moves on."

rule "stacking"
  if you owe cards, you may answer a penalty with a draw card that has the symbol of the penalty card

example "The amounts add up"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds green "Draw 2", blue 3, blue 4
  Ann plays red "Draw 2"
  Ben plays green "Draw 2"
  expect Cy owes 4 cards

example "A different draw card is no answer"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds "Wild Draw 4", blue 3, blue 4
  Ann plays red "Draw 2"
  expect Ben may not play "Wild Draw 4"
  Ben takes the penalty
  expect it is Cy's turn
