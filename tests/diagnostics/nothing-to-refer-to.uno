card "Banana": 2 wild
  you discard the drawn card
  you swap hands with the chosen player
  that player draws 1 card
  another player draws 1 card
  every player owes 2 cards
  as usual
rule "starting"
  when a turn starts:
    show this card to every player
    if a player's score is 100, you draw 1 card
