rule "sevens"
  when you play a 7
    if you hold 1 card then
      you draw 2 cards:
    - you draw 1 card
    you draw 2 cards!
    // why not
    if (you hold 1 card or you owe cards:
      announce "Uh oh
card "Banana" 2 in each colour
card "Cherry": 2 in each colour 20 points
