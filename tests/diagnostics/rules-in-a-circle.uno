rule "first", before "second"
  you may play a 7
rule "second", before "first"
  you may play an 8
