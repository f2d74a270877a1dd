"""From a rule set to checked rules: the deck is built, and every name has a meaning."""
