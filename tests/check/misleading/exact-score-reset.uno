house rules "Exact score reset"
  about "A total of exactly 101 drops to zero."

uses "penalty-points"

set "winning score" to 101

rule "exactly on the limit", before "winning the match"
  when a round has been scored:
    for each player whose score is "winning score":
      set that player's score to 0

example "Exactly 101"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ben holds green 6
  by hand, set Ben's score to 95
  Ann plays red 1
  expect Ben's score is 0
  expect the round number is 2

example "102 loses"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ben holds green 7
  by hand, set Ben's score to 95
  Ann plays red 1
  expect Ann won the match
