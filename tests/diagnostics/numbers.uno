players 2-6
set "winning score" to 1,000
set "hand size" = 5
card "Banana": 2 wild
  the next player draws +2
  you draw 1.5 cards
  if you hold > 5 cards:
    you score 99999999999999999999 points
