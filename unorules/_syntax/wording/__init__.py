"""Trees put back into the language's own words.

The one class is built in layers, each on the last: `vocabulary` (the hooks that a subclass
overrides), `nouns`, `clauses`, `statements`, and `lines`, which has `Wording.say`.
"""

from unorules._syntax.wording.lines import Wording

__all__ = ["Wording"]
