rul "sevens"
  wen you play a 7:
    the next plyer draws 2 cards
    you drwa 1 card
    reverse the directon
    you draw thre cards
    the dealer looses their turn
    you draw 2cards
    teh next plyer drwas 2 cards
