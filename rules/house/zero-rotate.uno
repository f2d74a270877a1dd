house rules "Zeros pass"
  about "Play a 0 and every hand moves one seat in the direction of play."

rule "zeros pass"
  effect of a 0:
    every player passes their hand to the player after them
