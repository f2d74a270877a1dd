"""The interpreter's other half: each sentence becomes a closure, once, when rules are loaded."""
