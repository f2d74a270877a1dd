house rules "What a last card does"
  about "A last draw card still hits. Other last cards do nothing, unless an option says so."

option "a last draw card acts" is yes
option "a last number card acts" is no
option "other last cards act" is no

drop rule "a last draw card acts"

rule "last cards that act"
  rule "a last card does nothing" does not apply if "a last draw card acts" is yes and the card is a draw card
  rule "a last card does nothing" does not apply if "a last number card acts" is yes and the card is a number card
  rule "a last card does nothing" does not apply if "other last cards act" is yes and the card is not a draw card and is not a number card

example "A last Draw 2 hits before the scoring"
  playing "no-mercy" with Ann, Ben
  the top card is red 5
  the draw pile is green 3, green 4
  Ann holds red "Draw 2"
  Ben holds blue 1
  Ann plays red "Draw 2"
  Ben takes the penalty
  expect Ann's score is 8

example "By option, a last 7 hands the win away"
  playing "no-mercy" with Ann, Ben
  set "a last number card acts" to yes
  the top card is red 5
  Ann holds red 7
  Ann plays red 7
  Ann chooses Ben
  expect Ben won the round
