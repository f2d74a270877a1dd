house rules "Play for places"
  about "Players who go out leave in finishing order, and the rest play on until one remains."

rule "playing on"
  instead of winning the round, if you hold no cards:
    you finish

example "Ann is first, and the others play on"
  playing "h2o" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red 1
  Ben holds red 2
  Ann plays red 1
  expect Ann is not in the round
  Ben plays red 2
  expect Ann won the round

example "With two left, a Reverse skips"
  playing "h2o" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red 1
  Ben holds red "Reverse", blue 1, blue 2
  Ann plays red 1
  Ben plays red "Reverse"
  expect it is Ben's turn
