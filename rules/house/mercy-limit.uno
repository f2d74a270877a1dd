house rules "The mercy rule"
  about "Hold too many cards and you are out of the round. The last player left wins."

option "hand limit" is 24, from "hand size" to 200

rule "mercy"
  note "This happens at the card that passes the limit, even in the middle of a draw, and even if that card is playable."
  when a player holds more than "hand limit" cards:
    that player is knocked out
