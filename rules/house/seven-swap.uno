house rules "Sevens swap"
  about "Play a 7 and you swap hands with a player of your choice."

rule "sevens swap"
  effect of a 7:
    you choose another player
    you swap hands with the chosen player
