house rules "Skip many"
  about "A Skip 2 skips two players. A Skip All skips everyone else, so its player goes again."

card "Skip 2": 1 in each colour, 20 points
  ruling "With two players it skips only the other one."
  the next 2 players lose their turn

card "Skip All": 1 in each colour, 30 points
  you take another turn

example "Two players are skipped"
  playing "classic" with Ann, Ben, Cy, Di
  the top card is red 5
  Ann holds red "Skip 2", blue 1, blue 2
  Ann plays red "Skip 2"
  expect it is Di's turn

example "Going again is a fresh turn"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  the draw pile is red "Skip All"
  Ann holds red 1, blue 1, blue 2
  Ann uses "draw"
  Ann plays red "Skip All"
  expect Ann may play red 1
