house rules "Table purge"
  about "A Wild Purge names a colour or a number, and every player discards all such cards."

card "Wild Purge": 2 wild, 50 points
  in short "You call the next colour. Then name a colour or a number, and everyone discards all such cards."
  ruling "If several hands empty at once, the first of those players after you wins."
  you call the colour
  you choose "colour" or "number"
  if "colour" was chosen:
    you choose a colour
  otherwise:
    you choose a number from 0 to 9
  every player discards all of their cards that have the chosen colour or whose number is the chosen number

example "A number"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Purge", blue 1, blue 2, blue 3
  Ben holds green 1, red 1, green 2
  Cy holds red 3, red "Skip"
  Ann plays "Wild Purge"
  Ann chooses blue
  Ann chooses "number"
  Ann chooses 1
  expect Ann holds only blue 2, blue 3
  expect Ben holds only green 2
  expect Cy holds 2 cards

example "Two hands empty at once"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Purge", blue 1, blue 2
  Ben holds green 1, green 2
  Cy holds green 3
  Ann plays "Wild Purge"
  Ann chooses blue
  Ann chooses "colour"
  Ann chooses green
  expect Ben won the round
