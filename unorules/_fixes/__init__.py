"""From a fault to the lines that mend it. Nothing here is imported until a fix is asked for.

`proposals` has the remedies that a diagnostic states, and the `readings` of its line: `speech`
cuts it into words, `spelling` and `hearing` say what each may be, `chart` parses them by the
`phrasebook`, and `script` sets out the result. `draft` puts each proposal where it belongs in the
file, and `search` loads it and keeps those that work. `catalogue` finds what is `bundled` by
what it does.
"""
