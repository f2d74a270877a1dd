house rules "Challenge a wild draw card"
  about "A wild draw card is honest only if its player held none of the previous colour."
  needs a wild draw card
  needs a card that is not wild

rule "challenging"
  note "A dishonest card may still be played. The called colour stands, whoever is right."
  action "challenge" in answer to a penalty, if the top card is wild and is the penalty card and you are not the attacker:
    show the attacker's hand to you
    if the attacker held a card that has the previous colour:
      the attacker takes the penalty
    otherwise:
      add 2 to the penalty
      you take the penalty
