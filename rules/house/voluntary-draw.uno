house rules "Draw when you like"
  about "You may draw although you could play, and may keep a playable card that you drew."

drop rule "play if you can"

rule "after drawing"
  note "You say that you pass even when the card does not fit, so nobody learns whether it did."
  action "pass" on your turn, if you have used "draw" this turn:
    your turn ends
