card "Banana": 2 wild
  draw 2 cards
  next player draws 2
  swap hands with the dealer
  if the top card red:
    you draw 1 card
rule "sevens"
  effect of 7:
    the player with most cards draws 1 card
  action "shout":
    nothing happens
