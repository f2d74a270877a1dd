house rules "Open when low"
  about "A hand of fewer than three cards is visible to everyone."

rule "open when low"
  you may see the hand of every player who holds fewer than 3 cards

example "Down to two cards, the hand is open"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1, blue 1, blue 2
  expect Ben sees nothing in Ann's hand
  Ann plays red 1
  expect Ben sees blue 1, blue 2 in Ann's hand

example "A third card is hidden, but the two are remembered"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds blue 1, blue 2
  Ann uses "draw"
  expect Ben sees blue 1, blue 2 in Ann's hand
