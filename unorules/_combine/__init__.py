"""From files to one rule set: finding them, stacking their layers, settling clashes."""
