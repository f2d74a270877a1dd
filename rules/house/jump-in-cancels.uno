house rules "Jumping in cancels"
  about "Jumping in on an action card undoes the first copy, so only the second counts."
  uses "jump-in"

rule "a jump cancels"
  note "Penalty cards already picked up stay picked up."
  when you put down a card that is played out of turn:
    subtract the value of the covered card from the penalty
    if this card is tagged "reversing":
      reverse the direction

example "The second Draw 2 takes the place of the first"
  playing "classic", "stack-same" with Ann, Ben, Cy, Di
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Cy holds red "Draw 2", blue 3, blue 4
  Ann plays red "Draw 2"
  Cy plays red "Draw 2"
  expect Di owes 2 cards

example "Two Reverses turn the direction once"
  playing "classic" with Ann, Ben, Cy, Di
  the top card is red 5
  Ann holds red "Reverse", blue 1, blue 2
  Cy holds red "Reverse", blue 3, blue 4
  Ann plays red "Reverse"
  Cy plays red "Reverse"
  expect it is Ben's turn
