card "Banana": 2 per colour, worth 20 points
  all players pick up 2 cards from the deck
  you play again
  change the color to red
  you trade hands with a player of your choice
  everyone passes their hand to the left
  you roll a dice
  you may draw 2 cards
  you draw until you get a red card
rule "calling out"
  when you say uno:
    you win
  if you play a 7:
    you discard all red cards
  when you can't play:
    nothing happens
  you cannot finish with a wild card
everyone starts with 5 cards
