house rules "Name a card"
  about "Name a player and a card, then see their hand. If they hold it, they discard it and draw five."

card "Wild Guess": 2 wild, 50 points
  in short "You call the next colour. Name a player and a card, then look at their hand. If they hold it, they discard it and draw 5 cards."
  ruling "Of two alike, only one is discarded."
  you call the colour
  you choose another player
  you name a card
  show the chosen player's hand to you
  if the chosen player holds the named card:
    the chosen player discards the named card
    the chosen player draws 5 cards

example "A hit"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Guess", blue 1, blue 2
  Cy holds green 3, green 3, red 3, green 4
  Ann plays "Wild Guess"
  Ann chooses blue
  Ann chooses Cy
  Ann chooses green 3
  expect Cy holds 8 cards

example "A miss"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Guess", blue 1, blue 2
  Cy holds green 3, red "Skip"
  Ann plays "Wild Guess"
  Ann chooses blue
  Ann chooses Cy
  Ann chooses green "Skip"
  expect Cy holds only green 3, red "Skip"
  expect Ann sees green 3, red "Skip" in Cy's hand
