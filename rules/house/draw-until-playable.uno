house rules "Draw until you can play"
  about "One draw goes on until a playable card comes."
  needs a card that is not wild

rule "drawing"
  action "draw" on your turn, if you have not used "draw" this turn:
    you draw until the drawn card is playable

example "The draw stops at the first card that fits"
  playing "h2o" with Ann, Ben
  the top card is red 5
  the draw pile is blue 2, green "Skip", red 9, red 1
  Ann holds green 1
  Ann uses "draw"
  expect Ann holds only green 1, blue 2, green "Skip", red 9

example "When the cards run out, the turn ends"
  playing "h2o" with Ann, Ben
  the top card is red 5
  the draw pile is blue 2
  the other cards sit out
  Ann holds green 1
  Ann uses "draw"
  expect it is Ben's turn
