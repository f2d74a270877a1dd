"""The jobs that take long. They run in a worker of their own, which can be stopped."""

from __future__ import annotations

import unorules
from backend.work import FILE, Json, Work, document_of, plain_game, rules_of
from unorules._progress import Progress


def check(work: Work, progress: Progress) -> Json:
    report = unorules.check(rules_of(work), progress=progress)
    findings = [
        {
            "severity": found.severity,
            "message": found.message,
            "hint": found.hint,
            "line": found.line if found.file == FILE else None,
            "example": found.example,
        }
        for found in reversed(report.diagnostics)
    ]
    return {
        "ok": report.ok,
        "summary": str(report).rpartition("\n\n")[2],
        "findings": findings,
        "firstActs": [act.to_dict() for act in report.first_acts],
    }


def balance(work: Work, players: int, rounds: int, progress: Progress) -> str:
    """The rules beside the plain game, where they differ from it and it seats as many."""
    sides = [rules_of(work)]
    if not document_of(work).is_blank and players in plain_game(work).players:
        sides.append(plain_game(work))
    reports: list[unorules.BalanceReport] = []

    def tell(done: int, _: int) -> None:
        progress(len(reports) * rounds + done, len(sides) * rounds)

    for rules in sides:
        reports.append(unorules.simulate(rules, players, rounds, progress=tell))
    return (unorules.compare(*reports) if len(reports) > 1 else reports[0]).to_html()
