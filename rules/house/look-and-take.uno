house rules "Look and take"
  about "A Wild Trade lets you look at a hand, take a card from it and give one back."

card "Wild Trade": 2 wild, 50 points
  in short "You call the next colour. Look at another player's hand, take a card from it, and give them one of yours."
  you call the colour
  you choose another player
  you choose 1 of the chosen player's cards
  you take the chosen card
  you choose 1 of your cards
  you pass the chosen card to the chosen player

example "Ann trades a card, and remembers the rest"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Trade", blue 1, blue 2
  Ben holds "Wild", green 3
  Ann plays "Wild Trade"
  Ann chooses red
  Ann chooses Ben
  Ann chooses "Wild"
  Ann chooses blue 1
  expect Ann holds only "Wild", blue 2
  expect Ann sees green 3, blue 1 in Ben's hand
  expect Cy sees nothing in Ben's hand

example "Taking Ben's only card does not put him out"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Trade", blue 1, blue 2
  Ben holds green 3
  Ann plays "Wild Trade"
  Ann chooses red
  Ann chooses Ben
  Ann chooses green 3
  Ann chooses blue 1
  expect Ben holds only blue 1
