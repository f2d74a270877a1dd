house rules "Play if you can"
  about "You may not choose to draw while you hold a playable card."

rule "play if you can"
  if you can play, you may not use "draw"

example "Ann can play, so may not draw"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1, blue 1, blue 2
  expect Ann may not use "draw"

example "A wild counts as playable"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild", blue 1, blue 2
  expect Ann may not use "draw"
