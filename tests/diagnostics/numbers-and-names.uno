counter "lives" for each player, starting at 3
option "cruel" is yes
rule "lives"
  when you take a penalty:
    subtract 1 from "lives"
    add 1 to "hand size"
    you draw "cruel" cards
    you draw "Skip" cards
set "hand size" to 99
