"""What must hold of a state that comes from a file, before any rule or page relies on it."""

from collections.abc import Collection, Iterable, Mapping

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import listing, quoted


def within(numbers: Mapping[str, int], allowed: range) -> None:
    for name, number in numbers.items():
        if number not in allowed:
            raise RuleError(f"{quoted(name)} is {number:,}, and must be from {allowed[0]:,} to {allowed[-1]:,}.")


def among(names: Iterable[str], allowed: Collection[str]) -> None:
    if strange := [name for name in names if name not in allowed]:
        raise RuleError(f"{quoted(strange[0])} should be one of {listing(list(allowed), 'or')}.")


def present(names: Iterable[str], attributes: Collection[str]) -> None:
    if missing := [name for name in names if name not in attributes]:
        raise RuleError(f"The attribute {quoted(missing[0])} is missing.")


def named(names: Iterable[str]) -> None:
    for name in names:
        if not name or limits.clean_name(name) != name:
            raise RuleError(f"{quoted(name)} is not a name: it is empty, or has stray spaces.")
