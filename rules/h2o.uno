game "UNO H2O"
  about "The waterproof deck, with two Downpour cards that soak the whole table."
  based on "standard"
  uses "first-card-acts", "first-to-n"
  ruling "You draw only when you cannot play, and a drawn card that fits must be played."
  ruling "A Wild Draw 4 may always be played and cannot be challenged. Nothing stacks."
  ruling "A last card wins at once: no colour is called and nobody draws."

card "Wild Draw 4": 2 wild
  assumed "The deck has eight wilds. How many there are of each kind is not published."

card "Wild Downpour 1": 1 wild, 50 points
  you call the colour
  every other player draws 1 card

card "Wild Downpour 2": 1 wild, 50 points
  you call the colour
  every other player draws 2 cards
