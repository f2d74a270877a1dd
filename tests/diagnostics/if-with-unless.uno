rule "fives"
  when you play a 5, if you hold 2 cards, unless the top card is red:
    you draw 1 card
