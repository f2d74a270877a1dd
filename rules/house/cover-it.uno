house rules "Cover it"
  about "After a Cover you must play again straight away. If you cannot, you draw one card."

card "Cover": 1 in each colour, 20 points, acts even as the last card
  in short "Play again at once. If you can't, draw 1 card."
  you play 1 of your cards that are playable
  if there is no chosen card:
    you draw 1 card

rule "covering a drawn card"
  fine print "A Cover that you have just drawn is covered like any other."
  rule "only the drawn card" does not apply if the top card is a "Cover" and was just played

example "She must cover it"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red "Cover", red 1, blue 2, blue 3
  Ann plays red "Cover"
  expect Ann may not use "draw"
  Ann chooses red 1
  expect the top card is a red 1
  expect it is Ben's turn

example "She cannot, and draws one"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red "Cover", blue 2, blue 3
  Ann plays red "Cover"
  expect Ann holds 3 cards
  expect it is Ben's turn

example "A last Cover must be covered too"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red "Cover"
  Ann plays red "Cover"
  expect the round number is 1
  expect Ann holds 1 card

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
