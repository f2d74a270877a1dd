house rules "Join any time"
  about "Someone who arrives in the middle of a round is dealt a hand at once."

rule "dealing in a newcomer"
  in short "If you arrive in the middle of a round, you are dealt {hand size} cards at once, and your turn comes when play reaches your seat."
  ruling "If there are too few cards for a whole hand, the newcomer waits for the next round."
  when you join, unless you are in the round:
    if the number of cards in the draw pile plus the number of discards is at least "hand size":
      you join the round
      deal "hand size" cards to you

example "Di is dealt in, and plays after Cy"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Cy is to move
  Cy holds red 1, blue 1, blue 2
  Di joins
  expect Di holds 7 cards
  Cy plays red 1
  expect it is Di's turn

example "With too few cards, Di waits"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  the draw pile is blue 1, blue 2
  the other cards sit out
  Di joins
  expect Di is not in the round
