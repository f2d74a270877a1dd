house rules "A late call counts"
  about "If you forgot to call UNO, you may still call it until someone catches you."
  needs rule "catching"

rule "calling late"
  action "uno" at any time, if you are marked "catchable":
    a careful player always does this
    unmark you "catchable"

example "Ann calls before anyone catches her"
  playing "h2o" with Ann, Ben
  the top card is red 5
  Ann holds red 1, blue 2
  Ann plays red 1
  Ann uses "uno"
  expect Ben may not use "catch" on Ann

example "Once caught, it is too late"
  playing "h2o" with Ann, Ben
  the top card is red 5
  Ann holds red 1, blue 2
  Ann plays red 1
  Ben uses "catch" on Ann
  expect Ann may not use "uno"
