"""The value of each option: its default, then what files set, then what the caller sets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from unorules._combine.ruleset import Setting, Stated, constant
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._errors import SetupError
from unorules._syntax import tree as t
from unorules._syntax.shapes import conditions
from unorules._syntax.wording.english import capitalised

_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def settle(
    declared: Mapping[str, Stated[t.Option]],
    set_by_files: Mapping[str, Stated[t.SetOption]],
    chosen: Iterable[tuple[str, object]],
    faults: list[Diagnostic],
) -> dict[str, Setting]:
    settings = {key: Setting(option, option.node.default) for key, option in declared.items()}
    names = [option.node.name.text for option in declared.values()]
    for key, line in set_by_files.items():
        name = line.node.name
        if key in declared:
            settings[key] = Setting(declared[key], line.node.value)
        else:
            message = lacking(line, f'option "{name.text}"')
            faults.append(Diagnostic(message, name.at, did_you_mean(name.text, names)))
    for key, setting in settings.items():
        if objection := _objection(setting, settings):
            faults.append(Diagnostic(objection, set_by_files.get(key, setting.option).node.at))
    if faults:
        return settings

    for text, value in chosen:
        key = t.name_key(text)
        if key not in declared:
            hint = did_you_mean(text, names) or "The options are: " + ", ".join(names) + "."
            raise SetupError(f'There is no option "{text}". {hint}')
        settings[key] = Setting(declared[key], _read(text, value))
    for setting in settings.values():
        if objection := _objection(setting, settings):
            raise SetupError(f"{capitalised(objection)}.")
    return settings


def switches(part: t.Node) -> list[t.Switched]:
    """The yes-or-no options on which a part of a rule depends outright."""
    return [test for test in conditions(part) if isinstance(test, t.Switched)]


def is_switched_off(part: t.Node, settings: Mapping[str, Setting]) -> bool:
    return any(
        bool(constant(each.option, settings)) != (each.setting == "yes") for each in switches(part)
    )


def lacking(line: Stated[t.Node], thing: str) -> str:
    """In a bundled house rule a missing name is no typo: the rule does not fit this game."""
    if line.file.source.bundled and line.file.kind != "game":
        return f'"{line.file.name}" needs the {thing}, which this game does not have'
    return f"there is no {thing}"


def _read(name: str, value: object) -> int | bool:
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        text = value.strip().casefold()
        if text in _SWITCH:
            return _SWITCH[text]
        if len(text) < 20 and text.removeprefix("-").isdecimal():
            return int(text)
    raise SetupError(f'The option "{name}" takes a whole number, or yes or no, not {value!r}.')


def _objection(setting: Setting, settings: Mapping[str, Setting]) -> str | None:
    option, value = setting.option.node, setting.value
    named = f'the option "{option.name.text}"'
    if isinstance(option.default, bool) != isinstance(value, bool):
        return f"{named} is " + ("yes or no" if isinstance(option.default, bool) else "a number")
    if value.bit_length() > 63:
        return f"{named} must fit in 64 bits"
    if option.lowest is None:
        return None
    lowest, highest = constant(option.lowest, settings), constant(option.highest, settings)
    if lowest is None or highest is None or isinstance(value, bool):
        return f"the range of {named} must run from one number, or number option, to another"
    if not lowest <= value <= highest:
        tied = [
            f'"{n.name.text}"' for n in (option.lowest, option.highest) if isinstance(n, t.Named)
        ]
        because = f" (its range follows {' and '.join(tied)})" if tied else ""
        return f"{named} runs from {lowest} to {highest}{because}, so it can't be {value}"
    return None
