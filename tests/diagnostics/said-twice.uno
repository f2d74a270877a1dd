rule "sevens"
  you may not play a 7
rule "sevens"
  you may play a 7
