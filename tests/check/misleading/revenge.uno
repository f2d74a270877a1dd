house rules "Revenge"
  about "After being hit, a draw card on your next turn counts double."

rule "revenge"
  when you take a penalty or you lose a turn:
    mark you "vengeful" until your next turn ends
  effect of a draw card, as well, if you are marked "vengeful":
    add the value of this card to the penalty

example "After a Skip"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Skip", red 1, blue 1, blue 2
  Ben holds red "Draw 2", green 1, green 2
  Cy holds red 2, red 3, red 4
  Ann plays red "Skip"
  Cy plays red 2
  Ann plays red 1
  Ben plays red "Draw 2"
  expect Cy holds 6 cards

example "A caught bluffer was not hit"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Draw 4", red "Draw 2", blue 1, blue 2
  Ben holds red 3, green 1, green 2
  Ann plays "Wild Draw 4"
  Ann chooses red
  Ben uses "challenge"
  Ben plays red 3
  Ann plays red "Draw 2"
  expect Ben holds 4 cards

example "A Reverse between two is not a Skip"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red "Reverse", red 1, blue 1, blue 2
  Ben holds red "Draw 2", green 1, green 2
  Ann plays red "Reverse"
  expect Ben is not marked "vengeful"
