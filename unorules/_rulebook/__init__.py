"""Checked rules to a rulebook.

`tonight` folds the options into the trees. `phrases`, `sentences` and `parts` put trees into
English, and `conventions` tells what the engine does unasked. `placing` and `chapters` arrange it
all as a `document`, which the `writers` turn into HTML, Markdown or reStructuredText.
"""
