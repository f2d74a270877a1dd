house rules "Dobon"
  about "If your cards add up to the number just played, say so, even out of turn, and win the round."

rule "dobon"
  in short "If you hold only numbers, and they add up to the number that someone else has just played, call 'dobon' and win the round, even out of turn."
  ruling "Every card in your hand must be a number, and you can't call on your own card."
  action "dobon" at any time, if the top card was just played and you are not the player of the top card and all of your cards are number cards and the sum of your hand is the number on the top card:
    a careful player always does this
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
