"""The smallest pieces of wording, for a subclass to override."""

from __future__ import annotations

import re

from unorules._syntax import tree as t


class Vocabulary:
    """As they stand, the hooks give text that parses back to the same tree."""

    def quoted(self, name: t.Name) -> str:
        """Any name or text in quotes. The hooks for particular names fall back on this one."""
        if "\u201d" in name.text or '"' in name.text:
            return f"\u00ab{name.text}\u00bb"
        return f'"{name.text}"'

    def card_name(self, name: t.Name) -> str:
        is_number = re.fullmatch(r"0|[1-9][0-9]{0,17}", name.text)
        return name.text if is_number else self.quoted(name)

    def colour_name(self, name: t.Name) -> str:
        return name.text

    def variable(self, name: t.Name) -> str:
        """An option or a counter."""
        return self.quoted(name)

    def mark(self, name: t.Name) -> str:
        return self.quoted(name)

    def tag(self, name: t.Name) -> str:
        return self.quoted(name)

    def action(self, name: t.Name) -> str:
        return self.quoted(name)

    def rule_name(self, name: t.Name) -> str:
        return self.quoted(name)

    def answer(self, name: t.Name) -> str:
        """One of the listed answers to a question."""
        return self.quoted(name)

    def value(self, number: t.Number) -> int | None:
        """The number's value where it is known, so that `1 card` is in the singular."""
        return number.value if isinstance(number, t.Literal) else None

    def role(self, role: str) -> str:
        """A player's role. Verbs and possessives follow from what this returns."""
        return role if role in ("you", "they", "that player") else f"the {role}"

    def person(self, name: t.Name) -> str:
        return name.text

    def card_role(self, node: t.CardRole) -> str:
        if node.role != "this card":
            return f"the {node.role}" + "s" * self.are_chosen(node)
        typed = (word for word in ("that", "the") if self.was_typed(node, f"^{word} "))
        return f"{next(typed, 'this')} card"

    def colour_word(self) -> str:
        """`colour`, or `suit` in a game that has suits."""
        return "colour"

    def bracket(self, phrase: str) -> str:
        return f"({phrase})"

    def are_chosen(self, node: t.Role | t.CardRole) -> bool:
        """Whether it is `the chosen players` or `the chosen cards`, in the plural."""
        return self.was_typed(node, r"chosen \w+s\)?$")

    def was_typed(self, node: t.Node, pattern: str) -> bool:
        """An author's short form, article or plural is kept. This looks for its cue."""
        return re.search(pattern, " ".join(node.at.text.casefold().split())) is not None


def no_wording(node: object) -> TypeError:
    return TypeError(f"no wording for {node!r}")
