house rules "Stack doubling"
  about "Each card added to a stack doubles the debt."

uses "stack-any"

rule "doubling"
  instead of the effect of a draw card, if you owe cards:
    if this card is wild, you call the colour
    multiply the penalty by 2
    the next player owes the penalty

example "2, 4, 8, 16"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", yellow "Draw 2", blue 1, blue 2
  Ben holds green "Draw 2", green 1, green 2
  Cy holds blue "Draw 2", red 1, red 2
  Ann plays red "Draw 2"
  expect Ben owes 2 cards
  Ben plays green "Draw 2"
  expect Cy owes 4 cards
  Cy plays blue "Draw 2"
  expect Ann owes 8 cards
  Ann plays yellow "Draw 2"
  expect Ben owes 16 cards
  Ben takes the penalty
  expect Ben holds 18 cards

example "A Wild Draw 4 on a Draw 2 doubles to four, and can be challenged"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds "Wild Draw 4", green 1, green 2
  Ann plays red "Draw 2"
  Ben plays "Wild Draw 4"
  Ben chooses green
  expect Cy owes 4 cards
  expect Ben is the attacker
  expect Cy may use "challenge"
