house rules Our Table
  about Sevens are dangerous
  uses stack-up
set hand size to 5
card Banana: 2 in each colour
rule 'no stacking'
  you may not play a Wild Draw 4
  you may not play a +2
  when you play a ‘Skip’:
    mark you safe
