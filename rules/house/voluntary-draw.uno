house rules "Draw when you like"
  about "You may draw although you could play, and may keep a playable card that you drew."

drop rule "play if you can"

rule "after drawing"
  note "You say that you pass even when the card does not fit, so nobody learns whether it did."
  action "pass" on your turn, if you have used "draw" this turn:
    your turn ends

example "Ann draws although she could play"
  playing "h2o" with Ann, Ben
  the top card is red 5
  the draw pile is red 9
  Ann holds red 1, blue 1, blue 2
  Ann uses "draw"
  expect Ann may not play red 1
  expect Ann may play red 9
  Ann uses "pass"
  expect it is Ben's turn

example "The turn waits even when the card does not fit"
  playing "h2o" with Ann, Ben
  the top card is red 5
  the draw pile is green 9
  Ann holds blue 1, blue 2
  Ann uses "draw"
  expect it is Ann's turn
