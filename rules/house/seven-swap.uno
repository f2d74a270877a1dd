house rules "Sevens swap"
  about "Play a 7 and you swap hands with a player of your choice."

rule "sevens swap"
  effect of a 7:
    you choose another player
    you swap hands with the chosen player

example "The hands change places"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red 7, blue 1, blue 2
  Cy holds green 9
  Ann plays red 7
  Ann chooses Cy
  expect Ann holds only green 9
  expect Cy holds only blue 1, blue 2

example "A last 7 wins, and swaps nothing"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 7
  Ann plays red 7
  expect Ann won the round
