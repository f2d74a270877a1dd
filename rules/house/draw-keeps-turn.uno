house rules "Draw, then play"
  about "The victim of a draw card takes the cards and then plays a normal turn."
  needs a draw card

drop rule "a penalty costs the turn"

example "Ben draws and plays on"
  playing "h2o" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ann plays red "Draw 2"
  expect Ben holds 5 cards
  expect it is Ben's turn

example "A penalty card may be played at once"
  playing "no-mercy" with Ann, Ben, Cy
  the top card is red 5
  the draw pile is red 9, green 1
  Ann holds red "Draw 2", blue 1, blue 2
  Ann plays red "Draw 2"
  Ben takes the penalty
  expect Ben may play red 9
