"""Lines that release 0.1.0 stored have their facts only in their English. Nothing else reads the journal's wording."""

from dataclasses import replace

from rules.core.journal import Line
from rules.notation.words import whole_number

PROMOTED = "Promoted to "
SPENT_ON = " spent on "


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
    return line
