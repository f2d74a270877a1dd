house rules "No dishonest wild draw cards"
  about "A wild draw card can't be played while you hold the colour in force. Nobody challenges."
  needs a card that is not wild

drop rule "challenging"

rule "honest wilds"
  if you hold a card that has the colour in force and no penalty is owed, you may not play a wild draw card

example "Ann holds red, so the card must wait"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Draw 4", red 1, blue 2
  expect Ann may not play "Wild Draw 4"

example "A matching number is no bar"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Draw 4", blue 5, blue 2
  Ann plays "Wild Draw 4"
  Ann chooses blue
  expect Ben holds 7 cards
