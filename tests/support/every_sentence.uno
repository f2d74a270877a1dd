house rules "Odds and ends"
  about "The kinds of phrase that the bundled files may happen not to use."

option "loud" is no
counter "luck" for each player, starting at 3, lasting the match, in secret
counter "pot"

card "Wild Oddity": 2 wild, value 3, tagged "odd"
  repeat 2 times:
    the player before you draws 1 card
  repeat until you hold at least 3 cards or there is no drawn card:
    you draw 1 card
  the colour becomes red
  if play runs clockwise and the colour in force is not blue:
    you discard your card with the highest number
  for each card in your hand:
    if this card is tagged "odd":
      add the value of this card times 2 to your "luck"
  if you want to:
    you take the top card of the draw pile
  otherwise:
    move the top card of the draw pile under the draw pile

rule "oddities"
  when your hand changes, if the round number is a multiple of 2 and it is not your turn:
    set "pot" to (the number of players who can play a red card) divided by 2
  when the next player draws a card for a penalty, unless the victim has won at least 2 rounds:
    mark the current player "odd" until the match ends in secret
    chance picks 1 of your cards
  when you are knocked out, if "loud" is yes:
    announce "Out!"
  when you join:
    you join the round
  when you finish:
    the player of the top card scores 5 points
  instead of owing cards, if you are marked "odd" and your "luck" is odd:
    you owe as many cards as that many plus 1
  instead of losing a turn, if your number of wins is 0:
    you lose 2 turns
  instead of being knocked out, if you are the dealer:
    you swap seats with the youngest player
  instead of winning the match, if you do not hold a card whose points are 50:
    the round ends with no winner

rule "more oddities"
  you must play a red 7
  action "rob" on your turn, if you have not used "rob" this round:
    you take 2 random cards from the next player's hand
    you call the colour
    you choose a colour other than red
    mark you "odd" until your next turn ends
  when you lose a turn or the direction changes:
    the loser discards 2 cards
  when you call a colour:
    you draw 1 card

rule "memories"
  when you take a penalty:
    remember the attacker as your "enemy" until the match ends
    remember the top card as "poison"
    remember the colour in force as "lucky"
  when you play a card that is the twin of the card remembered as "poison":
    the player remembered as your "enemy" deals next
    forget your "enemy"
  if you hold the most cards and something is remembered as your "enemy", you may not call the colour remembered as "lucky"

rule "values"
  when you lose a turn to a "Skip" or you take a penalty from a wild card:
    you choose a symbol in secret
    remember the chosen symbol as your "sign" on your next turn in secret
    remember the symbol of the top card as "last sign"
    remember the highest points among your hand as "peak"
    you name a red card
    mark the player on your left "odd" for their next 2 turns
    you discard half your cards, rounded down
  you may only answer a penalty with a card that has the symbol remembered as "last sign"

discard piles "near", "far"
pile "vault" for each player, face up, starting with 2 cards

rule "pile oddities"
  you may play a 4 as a 5, if the "far" pile is open
  you may play a 3 on the "near" pile
  when you play a card that is really a 4:
    you draw 1 card from your "vault" pile
    move the covered card under the next player's "vault" pile
    open the "near" pile
