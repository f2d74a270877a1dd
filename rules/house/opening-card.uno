house rules "The dealer plays the first card"
  about "An action card that is turned up first acts as though the dealer had played it."

option "turn up a number" is no
option "lead freely" is no

rule "the first card"
  when the cards are dealt, if "lead freely" is no:
    if "turn up a number" is yes:
      turn up a number card
    otherwise:
      turn up a card
      if the top card is not a number card:
        the top card takes effect
      if no colour is in force:
        the next player calls the colour
  if there is no top card, you may play a card

example "By option, only a number will do"
  playing "classic" with Ann, Ben
  set "turn up a number" to yes
  expect the top card is a number card
  expect it is Ann's turn

example "By option, the first player leads anything"
  playing "classic" with Ann, Ben
  set "lead freely" to yes
  expect there is no top card
  expect Ann can play
