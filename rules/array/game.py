"""The array's own numbers, which a pack's `game` may change."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rules.array.attributes import ARRAY, HIGHEST, LOWEST, MEANINGS
from rules.schema.content import Content, FormulaText, Many, Name
from rules.schema.flaws import Flaw
from rules.schema.game import Attribute, Ends, Figure, Figures, Game
from rules.schema.scores import Modifier, Scores

SAVES = 3
LANGUAGE_SKILLS = ("Cipher", "Civilization")
KIT = ("Communicator", "Clothes", "Government ID", "Digital wallet", "Online account")
LATER_LEVELS = "(level - 1) * max(5 + {}, 1)"
FIFTH_LEVELS = "level / 5"
GROWS_WITH = {"Hit points": "Constitution", "Focus points": "Wisdom"}


class ArrayCounts(Content):
    saves: FormulaText = str(SAVES)
    skills: FormulaText = "5 + Intelligence"
    languages: FormulaText = f"max(2 + max({', '.join(LANGUAGE_SKILLS)}) / 2, 1)"
    abilities: FormulaText = "3"
    """Before those that weaknesses and levels bring."""


class ArrayGame(Game):
    term_names = {
        FIFTH_LEVELS: "One for every fifth level",
        **{LATER_LEVELS.format(attribute): "Levels after the first" for attribute in GROWS_WITH.values()},
    }

    attributes: Annotated[Many[Attribute], Field(min_length=1, max_length=20)] = tuple(
        Attribute(name=name, text=text) for name, text in MEANINGS.items()
    )
    scores: Scores = Scores(array=ARRAY)
    range: Ends = (LOWEST, HIGHEST)
    modifier: Modifier = "score"
    figures: Figures = (
        *(
            Figure(name=name, formula=f"15 + {attribute} + {LATER_LEVELS.format(attribute)}", pool=True)
            for name, attribute in GROWS_WITH.items()
        ),
        Figure(name="Surges", formula=f"2 + {FIFTH_LEVELS}", pool=True, rests=False),
    )
    gear: Annotated[Many[Name], Field(max_length=100)] = KIT
    counts: ArrayCounts = ArrayCounts()

    def contradictions(self) -> Iterator[Flaw]:
        yield from super().contradictions()
        if "skills" not in self.counts.model_fields_set:
            yield from self.lacking("counts: skills", self.counts.skills)
