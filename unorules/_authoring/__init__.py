"""An author's tools. `check` is the way in: it runs `examples`, then a `playtest`.

A play-test's `tester` plays from `starts`, and the `invariants` are judged after every move. A game
that fails is a `script`, which is made short by `shrink` and written out by `transcript`.
"""
