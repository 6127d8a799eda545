"""What a player may propose for the array pack."""

from rules.array.attributes import ATTRIBUTES
from rules.array.pack import Ability, Background, Feature
from rules.core.proposals import NAME, EntryKind, Part
from rules.schema.content import Named

COMMAS = "Optional, with commas between them."


def _text(hint: str) -> Part:
    return Part(key="text", label="At the table", kind="text", hint=hint)


PROPOSALS = (
    EntryKind(
        name="background",
        noun="a background",
        key="backgrounds",
        model=Background,
        parts=(
            NAME,
            _text("What did the work teach you, and what doors does it open?"),
            Part(key="first", label="Always +1 to", kind="one", choices=ATTRIBUTES),
            Part(key="second", label="Then +1 to", kind="two", choices=ATTRIBUTES, hint="Tick two to choose between."),
            Part(key="occupations", label="Example occupations", kind="names", hint=COMMAS),
        ),
    ),
    EntryKind(
        name="complication",
        noun="a complication",
        key="complications",
        model=Named,
        parts=(NAME, _text("What is the trouble, and when does it come up?")),
    ),
    EntryKind(
        name="weakness",
        noun="a weakness",
        key="weaknesses",
        model=Feature,
        parts=(NAME, _text("When does it bite, and what does it cost you?")),
    ),
    EntryKind(
        name="ability",
        noun="an ability",
        key="abilities",
        model=Ability,
        parts=(
            NAME,
            _text("What does it do, and what does it cost in focus points or surges?"),
            Part(key="item", label="Item-based", kind="tick", hint="A piece of gear, which can be swapped in play."),
            Part(key="languages", label="Languages that it brings", kind="names", hint=COMMAS),
        ),
    ),
)
