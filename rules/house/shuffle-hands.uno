house rules "Shuffle hands"
  about "A wild pools all the hands, which are shuffled and dealt back as evenly as possible."

option "hands keep their size" is no

card "Wild Shuffle Hands": 1 wild, 40 points
  you call the colour
  if "hands keep their size" is yes:
    shuffle the hands of every player
  otherwise:
    share out the hands of every player among every player

example "The next player gets the odd card"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Shuffle Hands", blue 1, blue 2, blue 3, blue 4
  Ben holds green 3
  Ann plays "Wild Shuffle Hands"
  Ann chooses red
  expect Ben holds 3 cards
  expect Ann holds 2 cards

example "By option, each gets back as many as they had"
  playing "classic" with Ann, Ben
  set "hands keep their size" to yes
  the top card is red 5
  Ann holds "Wild Shuffle Hands", blue 1, blue 2, blue 3, blue 4
  Ben holds green 3
  Ann plays "Wild Shuffle Hands"
  Ann chooses red
  expect Ben holds 1 card
