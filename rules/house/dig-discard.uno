house rules "Dig"
  about "A Wild Dig lets you look through the discards and take one into your hand."

card "Wild Dig": 2 wild, 50 points
  you call the colour
  you choose 1 of the discards that are not a "Wild Dig"
  you take the chosen card

example "Ann takes back a Skip"
  playing "classic" with Ann, Ben
  the discard pile is red 5, red "Skip", red 1
  Ann holds "Wild Dig", blue 1, blue 2
  Ann plays "Wild Dig"
  Ann chooses red
  Ann chooses red "Skip"
  expect Ann holds only blue 1, blue 2, red "Skip"

example "One Wild Dig can't fetch the other"
  playing "classic" with Ann, Ben
  the discard pile is red 5, "Wild Dig"
  Ann holds "Wild Dig", blue 1, blue 2
  Ann plays "Wild Dig"
  Ann chooses red
  expect Ann may not choose "Wild Dig"
