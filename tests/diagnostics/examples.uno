example "Sevens"
  players Ann, Ben
  Ann holds red 5 blue 7
  Ann plays red Skip
  Ben draws a card
  Ben holds 3 cards
  expct Ann holds 1 card
  you draw 2 cards
  Ann's score is 100
  the table is marked "x"
  set Ann's score to 100
  mark the table "x"
