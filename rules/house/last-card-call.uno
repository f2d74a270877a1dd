house rules "Call the last card"
  about "The last card needs a call of its own. Without it you draw two, and do not go out."

rule "calling the last card"
  action "last card" at any time, if you can play down to 0 cards and you have not used "last card" this turn:
    a careful player always does this
    mark you "called the last card" until the turn ends
  when you make a play, if you were left with no cards and you are not marked "called the last card":
    you draw 2 cards for a foul

example "With the call, Ann wins"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ann uses "last card"
  Ann plays red 1
  expect Ann won the round

example "Without it, she draws"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ann plays red 1
  expect Ann holds 2 cards
