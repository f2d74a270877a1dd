house rules "Dobon"
  about "If your hand adds up to the card just played, declare it and go out."

rule "dobon"
  action "dobon" at any time, if your cards are number cards and the number on your cards is the number on the top card and you are not the player of the top card:
    you win the round

example "Out of turn"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red 7, blue 1, blue 2
  Ben holds green 1, green 2
  Cy holds blue 3, green 4
  expect Cy may not use "dobon"
  Ann plays red 7
  expect Ben may not use "dobon"
  Cy uses "dobon"
  expect Cy won the round

example "Only the card just played"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  the draw pile is yellow 4
  Ann holds red 7, blue 1, blue 2
  Ben holds green 1, green 2
  Ann plays red 7
  Ben uses "draw"
  expect Ben may not use "dobon"
