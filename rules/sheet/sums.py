"""Where a number came from: parts, read from the journal, that add up to it."""

from collections.abc import Iterable, Sequence

from rules.core.journal import Line
from rules.core.sheets import Entry
from rules.notation.effects import CREDITS

UNEXPLAINED = "Not in the journal"
IN_PLAY = "In play"


def part(name: str, amount: int, note: str = "") -> Entry:
    return Entry(name, f"{amount:+,}".replace("-", "−"), note)


def gain(line: Line) -> Entry:
    return part(line.source[:1].upper() + line.source[1:], line.amount, f"age {line.age}" if line.age else "")


def gains(lines: Iterable[Line], subject: str) -> tuple[Entry, ...]:
    return tuple(gain(line) for line in lines if line.subject == subject)


def adding_up(parts: Sequence[Entry], total: int, rest: str = UNEXPLAINED) -> tuple[Entry, ...]:
    """With one more part if they fall short, as they may in an imported file that was edited by hand."""
    missing = total - sum(each.number or 0 for each in parts)
    return (*parts, part(rest, missing)) if missing else tuple(parts)


def purse(amount: int, money: str, lines: Iterable[Line]) -> Entry:
    """All that was earned, paid, given and taken in play is one part, however long the campaign."""
    moves = [line for line in lines if line.subject == CREDITS]
    parts = [gain(line) for line in moves if line.source != IN_PLAY]
    if in_play := [line.amount for line in moves if line.source == IN_PLAY]:
        parts.append(part(IN_PLAY, sum(in_play), "see the journal"))
    return Entry(money[0].upper() + money[1:], f"{amount:,}", parts=adding_up(parts, amount))


def level(number: int) -> Entry:
    return Entry("Level", str(number), parts=adding_up([part("At the start", 1)], number, "Levels gained"))
