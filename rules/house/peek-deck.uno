house rules "Peek"
  about "A Wild Peek lets you look privately at the top five cards of the draw pile."

card "Wild Peek": 2 wild, 50 points
  you call the colour
  show the top 5 cards of the draw pile to you

example "Ann knows what Ben draws"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  the draw pile is green 1, green 2
  Ann holds "Wild Peek", blue 1, blue 2
  Ann plays "Wild Peek"
  Ann chooses red
  Ben uses "draw"
  expect Ann sees green 1 in Ben's hand
  expect Cy sees nothing in Ben's hand

example "With a short pile, Ann sees what there is"
  playing "classic" with Ann, Ben
  the top card is red 5
  the draw pile is green 1
  the other cards sit out
  Ann holds "Wild Peek", blue 1, blue 2
  Ann plays "Wild Peek"
  Ann chooses red
  Ben uses "draw"
  expect Ann sees green 1 in Ben's hand
