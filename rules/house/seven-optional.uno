house rules "Sevens may swap"
  about "Play a 7 and you may, if you like, swap hands with a player of your choice."

rule "sevens swap"
  effect of a 7:
    if you want to:
      you choose another player
      you swap hands with the chosen player

example "Ann keeps her hand"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 7, blue 1, blue 2
  Ann plays red 7
  Ann chooses no
  expect Ann holds only blue 1, blue 2

example "It takes the place of the game's own swap"
  playing "no-mercy" with Ann, Ben
  the top card is red 5
  Ann holds red 7, blue 1, blue 2
  Ben holds green 9
  Ann plays red 7
  Ann chooses yes
  Ann chooses Ben
  expect Ann holds only green 9
