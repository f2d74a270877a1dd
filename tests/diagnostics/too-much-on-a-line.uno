rule "sevens"
  when you play a 7, you draw 2 cards
  when you play a 0:
    the next player draws 2 cards and loses their turn
    you draw 2 cards if you hold 1 card
    if you hold 1 card and the top card is red or the top card is blue:
      nothing happens
