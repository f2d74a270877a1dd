house rules "Point taken"
  about "Everyone points at another player at the same moment, and draws a card for each vote."

card "Wild Point Taken": 2 wild, 50 points
  you call the colour
  every player chooses another player
  every player draws 1 card for each player who chose them

example "Two votes, two cards"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Point Taken", blue 1, blue 2
  Ann plays "Wild Point Taken"
  Ann chooses red
  Ann chooses Cy
  Ben chooses Cy
  Cy chooses Ann
  expect Cy holds 5 cards
  expect Ann holds 3 cards
  expect Ben holds 3 cards

example "Nobody can point at themselves"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Point Taken", blue 1, blue 2
  Ann plays "Wild Point Taken"
  Ann chooses red
  Ann chooses Cy
  expect Ben may not choose Ben
  expect Ben may choose Ann
