house rules "Jump in"
  about "Play the exact twin of the top card out of turn, and play carries on from you."

rule "jumping in"
  if the table is not marked "too late to jump", you may play out of turn a card that is the twin of the top card
  when you use "draw":
    mark the table "too late to jump" until the next play
