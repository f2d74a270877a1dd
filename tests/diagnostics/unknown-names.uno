set "hand sise" to 5
drop rule "catchng"
drop card "Revers"
card "Cherry": 4 in cherry
card "Banana"
  you draw "forfeit" cards
rule "stacking"
  you may answer a penalty with a "Draw Too"
  if you are marked "caled", you may not use "drew"
  you may play a red "Wild"
