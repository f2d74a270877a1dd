card "Banana": 2 wild
  deal 2 cards to 3
  player 2 draws 1 card
  2 players draw 1 card
  you draw the next player cards
  the next player dances
  you swap hands with
