house rules "Several identical cards"
  about "Cards with the same colour and symbol go down together, and each takes effect."

rule "several of a kind"
  you may add to your play a card that is the twin of the top card

example "Twins go together"
  playing "classic" with Ann, Ben
  the top card is red 3
  Ann holds red 5, red 5, blue 5, green 2
  expect Ann may not play red 5, blue 5
  Ann plays red 5, red 5
  expect Ann holds only blue 5, green 2

example "Two Draw 2s cost four cards"
  playing "classic" with Ann, Ben, Cy
  the top card is red 3
  Ann holds red "Draw 2", red "Draw 2", blue 5, green 2
  Ann plays red "Draw 2", red "Draw 2"
  expect Ben holds 7 cards
