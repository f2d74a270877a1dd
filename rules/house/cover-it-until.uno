house rules "Cover it, or draw until you can"
  about "After a Cover you must play again straight away, drawing until you can."

card "Cover": 1 in each colour, 20 points, acts even as the last card
  in short "Play again at once. If you can't, draw until you can."
  ruling "You stop if only Covers are left to draw, which could go on for ever."
  if you cannot play and (the draw pile is not empty or there is a card in the discards that is not a "Cover"):
    you draw until the drawn card is playable
  you play 1 of your cards that are playable

rule "covering a drawn card"
  fine print "A Cover that you have just drawn is covered like any other."
  rule "only the drawn card" does not apply if the top card is a "Cover" and was just played

example "The third card drawn covers it"
  playing "classic" with Ann, Ben
  the top card is red 5
  the draw pile is green 1, green 2, red 9
  Ann holds red "Cover", blue 2, blue 3
  Ann plays red "Cover"
  Ann chooses red 9
  expect Ann holds 4 cards and the top card is a red 9

example "With a card to play, nothing is drawn"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red "Cover", red 1, blue 2, blue 3
  Ann plays red "Cover"
  Ann chooses red 1
  expect Ann holds only blue 2, blue 3

example "A Cover that was just drawn is covered from the hand"
  playing "classic" with Ann, Ben
  the top card is red 5
  the draw pile is red "Cover"
  Ann holds red 1, blue 2, blue 3
  Ann uses "draw"
  expect Ann may not play red 1
  Ann plays red "Cover"
  Ann chooses red 1
  expect Ann holds only blue 2, blue 3

example "Two Covers do not chase each other for ever"
  playing "classic" with Ann, Ben
  the top card is red "Cover"
  the other cards sit out
  Ann holds green "Cover", blue 2, blue 3
  Ann plays green "Cover"
  expect Ann holds only blue 2, blue 3
  expect it is Ben's turn
