"""The interpreter's fixed half: the table, the turn cycle, and the operations on them.

It knows no card, colour or game. `_compile` turns checked rules into closures that call it.

Any operation may come to a question. It then returns true, and so does each caller in turn, after
noting with `State.then` what it had left to do. Those notes are the frames: plain data, run in
order once the answer comes. An operation that asks nothing pays for none of this.
"""
