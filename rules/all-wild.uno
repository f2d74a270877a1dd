game "UNO All Wild"
  about "No colours and no numbers: anything plays on anything."
  based on "base"
  uses "uno-call", "late-call", "voluntary-draw", "finish-after-stack", "play-for-points"
  assumed "The deck has 112 cards. How many there are of each kind is not published."

card "Wild": 54 wild, 20 points

card "Reverse": 14 wild, 50 points, tagged "reversing"
  reverse the direction
  if there are 2 players:
    the next player loses their turn

card "Skip": 14 wild, 50 points
  the next player loses their turn

card "Skip 2": 6 wild, 50 points
  ruling "With two players it skips only the other one."
  the next 2 players lose their turn

card "Draw 2": 10 wild, 50 points
  the next player owes 2 cards

card "Draw 4": 6 wild, 50 points
  the next player owes 4 cards

card "Targeted Draw 2": 4 wild, 50 points
  you choose another player
  the chosen player draws 2 cards

card "Forced Swap": 4 wild, 50 points
  you choose another player
  you swap hands with the chosen player

rule "the first card"
  when the cards are dealt:
    turn up a card

example "The target draws, and loses no turn"
  playing with Ann, Ben, Cy
  the top card is "Wild"
  Ann holds "Targeted Draw 2", "Wild", "Wild"
  Ann plays "Targeted Draw 2"
  Ann chooses Ben
  expect Ben holds 5 cards
  expect it is Ben's turn

example "With three players, a Skip 2 comes back to you"
  playing with Ann, Ben, Cy
  the top card is "Wild"
  Ann holds "Skip 2", "Wild", "Wild"
  Ann plays "Skip 2"
  expect it is Ann's turn
