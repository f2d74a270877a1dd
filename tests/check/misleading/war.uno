house rules "War"
  about "Everyone shows their highest number card. The highest is discarded."

card "Wild War": 2 wild, 50 points
  you call the colour
  every player chooses 1 of their cards with the highest number
  show the chosen cards to every player
  every player discards the chosen cards with the highest number

example "Only the highest goes"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild War", blue 1, blue 2
  Ben holds green 9, green 2, green "Skip"
  Cy holds red 3, red 4
  Ann plays "Wild War"
  Ann chooses blue
  Ann chooses blue 2
  Ben chooses green 9
  Cy chooses red 4
  expect Ben holds only green 2, green "Skip"
  expect Cy holds only red 3, red 4
  expect Ann holds only blue 1, blue 2
  expect Ann sees red 4 in Cy's hand
