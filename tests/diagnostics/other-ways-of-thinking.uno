rule "our way"
  at the start of your turn:
    you draw up to 7 cards
    you swap 1 card with the next player
    you steal a card from the next player
    shuffle your hand into the draw pile
    if the top card's number is even:
      you give the next player 2 cards
    if you have fewer cards than the next player:
      nothing happens
  when you play a 5 on a 5:
    nothing happens
  you may not play a wild card as your last card
  you may play two cards at once
