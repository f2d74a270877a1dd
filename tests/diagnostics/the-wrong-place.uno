These are our rules

you draw 2 cards

when you play a 7:
  you draw 1 card

card "Banana": 2 wild
  you may play a "Banana" on a 7

rule "sevens"
  the next player draws 2 cards
  set "hand size" to 5
  Ann plays red 5

option "forfeit" is 2
  uses "jump-in"
