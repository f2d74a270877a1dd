house rules "The Star"
  about "A Wild Star, played against a draw card, makes the attacker draw those cards."

card "Wild Star": 2 wild, 50 points
  you call the colour
  the attacker takes the penalty

rule "shielding"
  if you owe cards, you may answer a penalty with a "Wild Star"

example "The attacker draws, and the direction stays"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds "Wild Star", blue 3, blue 4
  Ann plays red "Draw 2"
  Ben plays "Wild Star"
  Ben chooses green
  expect Ann holds 4 cards
  expect it is Cy's turn

example "With nothing owed, it is a plain wild"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Star", blue 1, blue 2
  Ann plays "Wild Star"
  Ann chooses green
  expect Ben holds 3 cards
  expect it is Ben's turn
