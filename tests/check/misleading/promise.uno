house rules "Promise"
  about "Promise a colour for your next turn."

card "Wild Promise": 2 wild, 50 points
  you call the colour
  you choose a colour
  remember the chosen colour as your "promise" until your next turn ends

rule "promises"
  when you play a card that has the colour remembered as your "promise":
    forget your "promise"
    you discard 1 card
  when your turn ends, if something is remembered as your "promise" and the top card is not a "Wild Promise":
    you draw 2 cards

example "Kept"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Promise", blue 1, green 2, green 3, green 4
  Ben holds blue 4, red 1, red 2
  Ann plays "Wild Promise"
  Ann chooses blue
  Ann chooses blue
  Ben plays blue 4
  Ann plays blue 1
  Ann chooses green 2
  expect Ann holds only green 3, green 4

example "Broken with the last card"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Promise", green 4
  Ben holds blue 4, red 1, red 2
  Ann plays "Wild Promise"
  Ann chooses blue
  Ann chooses blue
  Ben plays blue 4
  Ann plays green 4
  expect Ann holds 2 cards
