game "Tiny"
  based on "base"
colours red, blue
cards 1 to 3: 1 in each colour
