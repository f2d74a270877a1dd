house rules "A gift"
  about "A Wild Gift lets you give two of your cards to a player of your choice."

card "Wild Gift": 2 wild, 50 points
  you call the colour
  you choose 2 of your cards
  you choose another player
  you pass the chosen cards to the chosen player

example "Two cards change hands"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Gift", blue 1, blue 2, blue 3, blue 4
  Ben holds green 3
  Ann plays "Wild Gift"
  Ann chooses red
  Ann chooses blue 1
  Ann chooses blue 4
  Ann chooses Ben
  expect Ben holds only green 3, blue 1, blue 4

example "With one card left, you give that and go out"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Gift", blue 1
  Ann uses "uno"
  Ann plays "Wild Gift"
  Ann chooses red
  Ann chooses blue 1
  Ann chooses Ben
  expect Ann won the round
