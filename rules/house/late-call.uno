house rules "A late call counts"
  about "If you forgot to call UNO, you may still call it until someone catches you."
  needs rule "catching"

rule "calling late"
  action "uno" at any time, if you are marked "forgot":
    a careful player always does this
    unmark you "forgot"
