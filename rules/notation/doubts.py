"""What is legal in an effect or a formula, but probably not meant."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from rules.notation.effects import Adjustment, Effect, Gear, Lose, Note, OnlyIf, Secret, Times, UseTable, Write
from rules.notation.formulas import Chain, Fact, Formula, Value
from rules.notation.words import quoted

if TYPE_CHECKING:
    from rules.notation.vocabulary import Vocabulary

# An effect that holds neither a digit nor a colon is also plain English: “do or die”.
ANOTHER_EFFECT = re.compile(r"(?:[,;]|\s(?:and|or)\s)\s*(?=.*[0-9:])", re.IGNORECASE)
LAST_WORDS = 200


class FromAPage(str):
    """An effect that a person has just typed. They are there to be asked, so a doubt about it is a refusal."""


class Pasted(str):
    """An effect copied from a book or a post, where `Pilot-1` is a level."""


def about_a_dash(skill: str, number: int) -> str:
    return (
        f"“{skill}-{number}” lowers the skill, but is also a way to write its level. Which is meant? "
        f"Write “{skill} {number}” for the level, or “{skill} -{number}” to lower it."
    )


def in_effect(effect: Effect, vocabulary: "Vocabulary") -> Iterator[str]:
    match effect:
        case Lose(what):
            yield from in_effect(what, vocabulary)
        case Gear(text) | Note(_, text) | Secret(text) | Write(text):
            end = text[-LAST_WORDS:]
            tails = (end[comma.end() :] for comma in islice(ANOTHER_EFFECT.finditer(end), 5))
            if tail := next(filter(vocabulary.is_effect, tails), None):
                yield (
                    f"All after the colon in {quoted(effect)} is text. Is {quoted(tail)} meant as an effect? "
                    "If so, write it on a line of its own. If not, put it in brackets."
                )
        case OnlyIf(formula, _) | Times(formula, _) | Adjustment(_, _, formula) | UseTable(_, _, Formula() as formula):
            for doubt in in_formula(formula, vocabulary):
                vocabulary.warn(doubt)


def in_formula(formula: Formula, vocabulary: "Vocabulary") -> Iterator[str]:
    if isinstance(formula, Fact) and formula.verb == "has" and not vocabulary.is_known(formula.name, "thing"):
        yield f"Nothing in this pack is called {quoted(formula.name)}, so only gear or a person of that name will do."
    if isinstance(formula, Chain):
        for part in (formula.first, *(part for _, part in formula.rest)):
            is_bare = isinstance(part, Value) and not part.is_modifier and part.name in vocabulary.attributes
            if is_bare and formula.rest[0][0] in ("and", "or"):
                yield f"In {quoted(formula)}, “{part}” alone holds for any score but 0. Did you mean “{part} 10+”?"
            yield from in_formula(part, vocabulary)
