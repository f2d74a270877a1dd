house rules "No call"
  about "Nobody has to call UNO."
  needs rule "calling"

drop rules "calling", "calling late", "a missed call", "catching"

example "Ann plays down to one card in silence"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1, blue 2
  Ann plays red 1
  expect Ann holds 1 card
  expect it is Ben's turn

example "In the tournament, silence costs nothing either"
  playing "no-mercy-tournament" with Ann, Ben
  the top card is red 5
  Ann holds red "Discard All", red 1, red 2
  Ann plays red "Discard All"
  expect Ann won the match
