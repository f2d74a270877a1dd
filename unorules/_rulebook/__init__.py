"""Checked rules to a rulebook.

`folding` puts the options into the trees, and `tonight` holds the result. `phrases`, `sentences`
and `parts` put trees into English; `conventions` and `fine_print` tell what the engine does
unasked. `placing` and `chapters` arrange it all as a `document`, which the `writers` turn into
each format.
"""
