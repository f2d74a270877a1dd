house rules "Downpour"
  about "Two wilds make every other player draw one or two cards, and nobody loses a turn."

card "Wild Downpour 1": 1 wild, 50 points
  you call the colour
  every other player draws 1 card

card "Wild Downpour 2": 1 wild, 50 points
  you call the colour
  every other player draws 2 cards

example "Everyone else draws, and Ben plays"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  the draw pile is green 1, green 2, green 3, green 4
  Ann holds "Wild Downpour 2", blue 1, blue 2
  Ben holds yellow 1
  Cy holds yellow 2
  Ann plays "Wild Downpour 2"
  Ann chooses blue
  expect Ben holds only yellow 1, green 1, green 2
  expect Cy holds only yellow 2, green 3, green 4
  expect it is Ben's turn

example "It is no penalty, so nothing answers it"
  playing "classic", "stack-any" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Downpour 1", blue 1, blue 2
  Ben holds green "Draw 2", blue 3, blue 4
  Ann plays "Wild Downpour 1"
  Ann chooses blue
  expect Ben holds 4 cards
  expect no penalty is owed
