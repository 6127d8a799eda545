"""Reads an answer, which may be anything that JSON can hold, as the kind of thing that was asked."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.core.prompts import Field, Option
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import count, listing, quoted, slot


def chosen(answer: object, ids: Sequence[str]) -> str:
    if answer in (None, ""):
        raise RuleError("Choose one of the options.")
    if not isinstance(answer, str) or answer not in ids:
        raise RuleError(f"{quoted(answer)} is not one of the options.")
    return answer


def require_open(option: str, why_closed: str | None) -> None:
    if why_closed:
        raise RuleError(f"{option}: {why_closed}")


def chosen_with_words(answer: object, ids: Sequence[str], fields: Sequence[Field]) -> tuple[str, dict[str, str]]:
    if not isinstance(answer, dict):
        return chosen(answer, ids), {}
    words = {key: text for key, text in answer.items() if key != "option"}
    return chosen(answer.get("option"), ids), written(words, fields)


def picked(answer: object, options: Sequence[Option]) -> tuple[str, ...]:
    """Different options, all of them open. How many there must be is for the step to say."""
    if not isinstance(answer, list | tuple):
        raise RuleError("Answer with a list of the options' ids.")
    closed = {option.id: option.unavailable for option in options}
    picks: list[str] = []
    for each in answer:
        pick = chosen(each, list(closed))
        if pick in picks:
            raise RuleError(f"{quoted(pick)} is picked twice.")
        if closed[pick]:
            raise RuleError(f"{quoted(pick)} cannot be picked. {closed[pick]}")
        picks.append(pick)
    return tuple(picks)


def assigned(answer: object, names: Sequence[str], values: Sequence[int]) -> dict[str, int]:
    """One value to each name, and no value more often than it was offered."""
    if not isinstance(answer, dict) or set(answer) != set(map(slot, names)):
        raise RuleError(f"Give one result to each of {listing(names)}.")
    if any(type(value) is not int for value in answer.values()) or sorted(answer.values()) != sorted(values):
        raise RuleError(f"Use each of {listing([str(value) for value in values])} once.")
    return {name: answer[slot(name)] for name in names}


def placed(answer: object, names: Sequence[str], values: Sequence[int]) -> dict[str, int]:
    """Like `assigned`, but any name or value may be left out."""
    given, by_slot = {} if answer is None else answer, {slot(name): name for name in names}
    if not isinstance(given, dict) or not set(given) <= set(by_slot):
        raise RuleError(f"Give a result to any of {listing(names, 'or')}, or to none.")
    if any(type(value) is not int for value in given.values()) or Counter(given.values()) - Counter(values):
        raise RuleError(f"Use each of {listing([str(value) for value in values])} at most once.")
    return {by_slot[key]: value for key, value in given.items()}


def scores(answer: Mapping[str, object], names: Sequence[str], allowed: range) -> dict[str, int]:
    """Numbers that a GM enters, one for each name."""
    given = {name: answer.get(slot(name)) for name in names}
    numbers = {name: value for name, value in given.items() if type(value) is int and value in allowed}
    if len(numbers) != len(names) or len(answer) != len(names):
        raise RuleError(f"Give a number from {allowed[0]} to {allowed[-1]} for each of: {', '.join(map(slot, names))}.")
    return numbers


def bought(answer: object, names: Sequence[str], costs: Mapping[int, int], points: int) -> dict[str, int]:
    if not isinstance(answer, dict) or set(answer) != set(map(slot, names)):
        raise RuleError(f"Give a score to each of {listing(names)}.")
    if any(type(score) is not int or score not in costs for score in answer.values()):
        raise RuleError(f"Each score must be one of {listing([str(score) for score in sorted(costs)], 'or')}.")
    if (spent := sum(costs[score] for score in answer.values())) > points:
        raise RuleError(f"These scores cost {count(spent, 'point')}, and you have {points:,}.")
    return {name: answer[slot(name)] for name in names}


def swapped(answer: object, names: Sequence[str], most: int) -> list[tuple[str, str]]:
    pairs, by_slot = [] if answer is None else answer, {slot(name): name for name in names}
    if not isinstance(pairs, list) or any(not isinstance(pair, list) or len(pair) != 2 for pair in pairs):
        raise RuleError("Answer with a list of swaps, each a pair of slots.")
    if len(pairs) > most:
        raise RuleError(f"You may make {count(most, 'swap')}, not {len(pairs)}.")
    if any(one == other or "" in (one, other) for one, other in pairs):
        raise RuleError("A swap is between two different statistics.")
    return [(by_slot[chosen(one, list(by_slot))], by_slot[chosen(other, list(by_slot))]) for one, other in pairs]


def picked_with_reasons(answer: object, ids: Sequence[str], many: int, noun: str) -> dict[str, str]:
    if not isinstance(answer, dict):
        raise RuleError(f"Pick {count(many, noun)}, each with how or why.")
    if len(answer) != many:
        raise RuleError(f"Pick {count(many, noun)}; you have {len(answer)}.")
    fields = [Field(id=chosen(each, ids), label=f"How or why for {each}", required=True, long=True) for each in answer]
    blank = [each for each, reason in answer.items() if isinstance(reason, str | None) and not (reason or "").strip()]
    if len(blank) > 1:
        raise RuleError(f"How or why is required for {listing(blank)}. A few words will do.", field=blank[0])
    return written(answer, fields)


def written(answer: object, fields: Sequence[Field]) -> dict[str, str]:
    """The fields that the answer holds, of which the required ones must be there."""
    if not isinstance(answer, dict):
        raise RuleError(f"Answer with a text for each field: {', '.join(field.id for field in fields)}.")
    if unknown := set(answer) - {field.id for field in fields}:
        raise RuleError(f"There is no field called {quoted(min(unknown))}.")
    return {field.id: _text(answer.get(field.id), field) for field in fields if field.required or field.id in answer}


def _text(typed: object, field: Field) -> str:
    if not isinstance(typed, str | None):
        raise RuleError(f"{field.label} should be text.", field=field.id)
    try:
        text = limits.clean_text(typed or "") if field.long else limits.clean_name(typed or "")
    except RuleError as error:
        raise RuleError(f"{field.label}: {error}", field=field.id) from None
    if field.required and not text:
        raise RuleError(f"{field.label} is required.", field=field.id)
    return text
