card "Banana": 2 wild
  you pick a colour
  if you hold 2 cards, you draw 2 cards
  otherwise the next player draws 2 cards
  everyone else gives you a card
  you may throw away a card
  the dealer goes first
  you draw 2 cards instead
  if the top card is the chosen colour:
    nothing happens
  if a player has exactly 100 points:
    nothing happens
rule "reversing"
  you may not play a Reverse on a Skip
  you may not play a Big Banana on a Cherry
  when you play a Skip and you hold 1 card:
    if you are marked safe and you hold > 1 card:
      nothing happens
card "Cherry": 4 cards
