game "The standard deck"
  about "The 108 cards and the call, on which the UNO games build."
  based on "base"
  uses "uno-call"

colours red, yellow, green, blue

card 0: 1 in each colour

cards 1 to 9: 2 in each colour

card "Skip": 2 in each colour, 20 points
  the next player loses their turn

card "Reverse": 2 in each colour, 20 points, tagged "reversing"
  ruling "With two players it works like a Skip."
  reverse the direction
  if there are 2 players:
    the next player loses their turn

card "Draw 2": 2 in each colour, 20 points
  the next player owes 2 cards

card "Wild": 4 wild, 50 points
  you call the colour

card "Wild Draw 4": 4 wild, 50 points
  you call the colour
  the next player owes 4 cards
