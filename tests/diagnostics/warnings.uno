rule "reshufling"
  effect of a 7:
    you draw 1 card
rule "another seven"
  effect of a 7:
    you draw 2 cards
