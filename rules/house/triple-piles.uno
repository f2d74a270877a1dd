house rules "Triple piles"
  about "There are three discard piles, and one is closed each turn. Each has a hidden limit, and whoever overloads it draws up to three cards."

discard piles "left", "middle", "right"

counter "room" for each discard pile, in secret
  note "How many more cards the pile can take. It is picked afresh for the first card after an overload."

rule "a closed pile"
  when a turn starts:
    chance picks a discard pile
    close the chosen pile until the turn ends

rule "a pile with no colour"
  fine print "If the cards are turned over and that leaves a wild on top of a pile, any card may go on it."
  if no colour is in force, you may play a card

rule "overloading"
  in short "Each pile can take four to eight cards, and nobody knows how many. Whoever plays the last of them draws one to three cards at random, and the pile starts afresh."
  when you put down a card:
    if "room" is 0:
      chance picks a number from 4 to 8 in secret
      set "room" to the chosen number
    subtract 1 from "room"
    if "room" is 0:
      chance picks a number from 1 to 3
      you draw as many cards as the chosen number

example "Each pile has its own top card"
  playing "classic" with Ann, Ben
  the seed is 1
  the "left" pile is red 5
  the "middle" pile is blue 7
  the "right" pile is green 9
  Ann holds blue 5, yellow 1, yellow 2
  by hand, open the "middle" pile
  expect Ann may not play yellow 1
  expect Ann may not play blue 5 on "right"
  Ann plays blue 5 on "middle"
  expect the top card of the "middle" pile is a blue 5
  expect the top card of the "left" pile is a red 5

example "The card that fills a pile overloads it"
  playing "classic" with Ann, Ben
  the seed is 1
  the "left" pile is red 5
  Ann holds red 1, yellow 1, yellow 2
  by hand, open the "left" pile
  by hand, set "room" to 1
  Ann plays red 1 on "left"
  expect Ann holds at least 3 cards
