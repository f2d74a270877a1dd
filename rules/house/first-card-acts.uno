house rules "The first card acts"
  about "A Skip, Reverse, draw card or Wild that is turned up first acts on the first player."

rule "the first card"
  ruling "The first card is treated as in the publisher's rules for the standard deck."
  when the cards are dealt:
    turn up a card that is not wild or is a "Wild"
    if the top card is a "Wild":
      the next player calls the colour
    otherwise, if the top card is a "Reverse":
      reverse the direction
      the dealer goes next
    otherwise, if the top card is a "Skip" or a draw card:
      the top card takes effect
