house rules "Draw until you can play"
  about "One draw goes on until a playable card comes."

rule "drawing"
  action "draw" on your turn, if you have not used "draw" this turn:
    you draw until the drawn card is playable
