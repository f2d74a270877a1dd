house rules "Finish on a number"
  about "You can't go out on an action card or a wild."
  needs a number card

option "an action finish is allowed" is no

rule "finishing on a number"
  if you hold 1 card and "an action finish is allowed" is no, you may not play a card that is not a number card
  when you make a play, if you were left with no cards and the top card is not a number card:
    you draw 2 cards for a foul

example "The wild counts as unplayable, so Ann draws"
  playing "h2o" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Draw 4"
  expect Ann may not play "Wild Draw 4"
  expect Ann may use "draw"

example "By option, it is allowed and costs cards"
  playing "h2o" with Ann, Ben
  set "an action finish is allowed" to yes
  the top card is red 5
  Ann holds red "Skip"
  Ann plays red "Skip"
  expect Ann holds 2 cards
