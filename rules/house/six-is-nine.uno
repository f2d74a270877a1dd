house rules "Six is nine"
  about "Sixes and nines count as the same number."

rule "six is nine"
  if the top card is a 6, you may play a 9
  if the top card is a 9, you may play a 6

example "A 9 goes on a 6"
  playing "classic" with Ann, Ben
  the top card is red 6
  Ann holds blue 9, blue 8, blue 1
  expect Ann may play blue 9
  expect Ann may not play blue 8

example "It counts as playable, so Ann may not draw"
  playing "h2o" with Ann, Ben
  the top card is red 9
  Ann holds blue 6, blue 8, blue 1
  expect Ann may not use "draw"
