"""A character from each game on the shelf, played by the bot, to show what the game makes."""

from dataclasses import dataclass
from random import Random

from rules.bots import autoplay
from rules.bots.author import Author
from rules.core.method import AnyMethod
from rules.core.sheets import Entry
from rules.core.turn import AnyTurn, Setting
from rules.notation.rolls import Dice
from rules.schema.house_rules import BaseHouseRules
from rules.schema.pack import Pack

MOST_TRAITS = 5


@dataclass(frozen=True)
class Sample:
    name: str
    calling: str
    attributes: tuple[Entry, ...]
    traits: tuple[str, ...]
    has_gm_moments: bool


def sample_of(method: AnyMethod, pack: Pack, rules: BaseHouseRules, seed: str) -> Sample:
    """Seeded, so that the shelf looks the same at every visit."""
    setting = Setting(method=method, rules=autoplay.unattended(rules), revision=0, revisions=lambda _: pack)
    random = Random(seed)
    turns: list[AnyTurn] = []
    while not turns or turns[-1].state.death:
        turns = [played.turn for played in autoplay.play(Author(random, taken=()), Dice(random.randrange), setting)]
    state, texts = turns[-1].state, {key: text for turn in turns for key, text in turn.texts.items()}
    sheet = method.sheet(state, setting, texts, ())
    numbers = [f"{each.name} {each.value}" for each in (*sheet.vitals[:2], *sheet.skills[:2])]
    return Sample(
        name=texts["name"],
        calling=sheet.calling,
        attributes=sheet.attributes,
        traits=(*numbers, *method.gear(state, texts))[:MOST_TRAITS],
        has_gm_moments=sheet.has_life,
    )
