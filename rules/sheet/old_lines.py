"""Lines that release 0.1.0 stored have their facts only in their English. Nothing else reads the journal's wording."""

from dataclasses import replace

from rules.core.journal import Line
from rules.notation.words import whole_number
from rules.sheet import sentences

PROMOTED = "Promoted to "
SPENT_ON = " spent on "
SEEKING = ("Applies: ", "Joins: ")
TOLD = {
    "Graduated.": sentences.DIPLOMA,
    "Graduated with honours.": sentences.HONOURS,
    "Left without graduating.": sentences.NO_DIPLOMA,
    "A mishap.": sentences.MISHAP,
}


def with_facts(line: Line) -> Line:
    if line.about:
        return line
    match line.kind:
        case "career" if line.text != line.source:
            return replace(line, about=line.text.removeprefix(f"{line.source}: "))
        case "focus":
            years, _, attribute = line.text.partition(SPENT_ON)
            return replace(line, about=attribute, years=whole_number(years.partition(" ")[0]) or 0)
        case "change" if line.text.startswith(PROMOTED) and not line.subject:
            return replace(line, about=line.text.removeprefix(PROMOTED))
        case "remark" if line.text.startswith(SEEKING):
            return replace(line, about=line.text.partition(": ")[2])
        case "outcome" if line.text in TOLD and not line.told:
            return replace(line, told=TOLD[line.text])
    return line


def as_a_choice(line: Line) -> Line:
    """The first line of an `event_choice`, which began with the choice's label."""
    if line.told or line.kind != "outcome":
        return line
    label, _, text = line.text.partition(". ")
    return replace(line, told=f"{sentences.choosing(label)} {text}".strip())
