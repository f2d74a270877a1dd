house rules "One round"
  about "No points are counted. The first round that somebody wins decides the match."

drop rule "scoring"

rule "winning the match"
  when a round has been scored:
    the winner wins the match
