card "Banana": 2 wild
you call the colour
the next player draws 2 cards

rule "sevens"
when you play a 7:
you draw 1 card

rule "zeros"
  when you play a 0:
      you draw 1 card
    you draw 2 cards
  when you play a 1:
    you draw 1 card
      you draw 2 cards
    if you hold 1 card:
    you draw 3 cards
  when you play a 2:
    otherwise:
      nothing happens

rule "threes"
  when you play a 3:
    if you hold 1 card:
	you draw 1 card
