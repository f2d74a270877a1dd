"""The language service, with places given as the browser counts them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from backend.cards import faces_of
from backend.work import FILE, Json, Work, document_of
from unorules import RuleError, Rules, SetupError
from unorules._editor import choices
from unorules._editor.document import Document
from unorules._editor.mending import mends
from unorules._syntax import tree as t
from unorules._syntax.text import decode

_MOST_PREVIEWS = 12
_MOST_PICTURES = 4


def analyse(work: Work) -> Json:
    document = document_of(work)
    problems = [
        {
            "severity": found.severity,
            "message": found.message,
            "hint": found.hint,
            "line": at.line,
            "from": _offset(document, at.line, at.column),
            "to": _offset(document, at.line, at.end),
        }
        for found, at in document.problems
    ]
    return {
        "problems": problems,
        "uses": [name.key for name in document.named_files],
        "isGame": document.is_a_game,
        "rules": document.rules and _outline(document, document.rules),
    }


def help_with(work: Work, problem: int) -> Json:
    document = document_of(work)
    found = document.problems[problem]
    offers = [mend._asdict() for mend in mends(document, found)]
    return {"mends": offers, "advice": [] if offers else list(found.diagnostic._help.lines())}


def complete(work: Work, at: int) -> list[Json]:
    document = document_of(work)
    line, column = _place(document, at)
    return [
        {
            "text": offer.text,
            "sort": offer.sort,
            "from": _offset(document, line, offer.column),
            "to": _offset(document, line, offer.end),
        }
        for offer in document.completions(line, column)
    ]


def explain(work: Work, at: int) -> Json:
    """The English for the cursor's line, and where the name under it is declared."""
    document = document_of(work)
    line, column = _place(document, at)
    found = document.declaration(line, column)
    declared = None
    if found and (found.file, found.line) != (FILE, line):
        is_own = found.file == FILE
        text = document.text if is_own else document.path_of(found.file).read_text("utf-8")
        declared = {"file": found.file, "line": found.line, "text": text, "own": is_own}
    return {"line": line, "english": document.english(line), "declared": declared}


def tidy(work: Work) -> str:
    return document_of(work).formatted()


def tick(work: Work, name: str, on: bool) -> str:
    change = choices.with_house_rule if on else choices.without_house_rule
    return change(document_of(work), name).text


def set_option(work: Work, name: str, value: int | bool) -> str:
    return choices.with_option(document_of(work), name, value).text


def read(data: list[int], name: str) -> str:
    try:
        return decode(bytes(data), name)
    except RuleError as error:
        found = error.diagnostics[0]
        raise SetupError(f'"{name}" was not opened: {found.message}. {found.hint or ""}') from None


def _outline(document: Document, rules: Rules) -> Json:
    merged = rules._checked.rules
    return {
        "name": rules.name,
        "players": list(rules.players),
        "readsAges": merged.reads_ages(),
        "builtIn": [file.name for file in merged.files if not file.added],
        "options": [
            {
                "name": option.name.text,
                "value": setting.value,
                "lowest": merged.constant(option.lowest),
                "highest": merged.constant(option.highest),
                "from": setting.option.file.title if setting.option.file.added else None,
            }
            for setting in merged.options.values()
            for option in [setting.option.node]
        ],
        "previews": list(islice(_previews(document, rules), _MOST_PREVIEWS)),
        "position": _position(rules),
    }


def _previews(document: Document, rules: Rules) -> Iterator[Json]:
    """Each of the file's own cards and rules, with the cards that it gives an effect."""
    own = (file for file in rules._checked.rules.files if file.source.name == FILE)
    for node in (line for file in own for line in file.lines):
        if isinstance(node, t.CardDeclaration):
            names = [each for each in node.symbols if isinstance(each, t.Name)]
            keys = {name.key for name in names}
            cards = [card for card in faces_of(rules) if t.name_key(card.symbol) in keys]
            title = ", ".join(name.text for name in names) or "Numbers"
        elif isinstance(node, t.Rule):
            fitter, deck = rules._checked.fitter, rules._checked.deck
            effects = (part for part in node.body if isinstance(part, t.Effect))
            fitting = (card for part in effects for card in fitter.fit(part.kinds).sometimes)
            cards = list(dict.fromkeys(deck.cards[card] for card in sorted(fitting)))
            title = node.name.text
        else:
            continue
        yield {
            "title": title,
            "line": node.at.line,
            "english": " ".join(filter(None, (document.english(n.at.line) for n in node.body))),
            "pictures": [rules.picture(card) for card in cards[:_MOST_PICTURES]],
            "cards": [str(card) for card in cards],
        }


def _position(rules: Rules) -> str:
    """A card with an effect, played on one of its own colour."""
    effects = rules._checked.rules.cards
    faces = [card for card in dict.fromkeys(rules.deck) if card.colour] or list(rules.deck)
    played = max(faces, key=lambda card: bool(effects[t.name_key(card.symbol)].effect))
    top = next((card for card in faces if card.colour == played.colour and card != played), played)
    lines = [
        f"the top card is {top}",
        f"Ann holds 3 cards and {played}",
        "Ben holds 5 cards",
        f"Ann plays {played}",
    ]
    return "\n".join(lines)


def _offset(document: Document, line: int, column: int) -> int:
    """In UTF-16 units from the start. The page's texts have one unit to a line's end."""
    before = [*document.lines[: line - 1], document.lines[line - 1][: column - 1]]
    return len("\n".join(before).encode("utf-16-le", "surrogatepass")) // 2


def _place(document: Document, offset: int) -> tuple[int, int]:
    units = "\n".join(document.lines).encode("utf-16-le", "surrogatepass")
    lines = units[: 2 * offset].decode("utf-16-le", "surrogatepass").split("\n")
    return len(lines), len(lines[-1]) + 1
