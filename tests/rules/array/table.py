"""One array character with the starter pack, stored as JSON between any two steps."""

import json

from packs.starters import starter
from rules import snapshots
from rules.common import play, rulings
from rules.core import engine
from rules.core.moves import Order, move_named
from rules.core.turn import Setting
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.rolls import Dice
from rules.schema import problems
from rules.schema.events import Event, Outcome
from tests.rules.table import showing

ARRAY = METHODS["array"]
SLOTS = ("strength", "constitution", "dexterity", "intelligence", "wisdom", "charisma")
SKILLS = ["Athletics", "Melee", "Piloting", "Stealth", "Cipher", "Mechanics", "Medicine", "Perception"]


def array(*values):
    return dict(zip(SLOTS, values, strict=True))


# An android mechanic: Str 0, Con 1, Dex 2, Int 3, Wis 1, Cha 0.
COG = {
    "description": {"name": "Cog"},
    "personality": {"role": "The Doubter"},
    "assign_attributes": array(0, 1, 1, 2, 1, 0),
    "origin": "Android",
    "background": "Mechanic",
    "background_bonus": "Dexterity",
    "complications": ["Wanted"],
    "saves": ["Constitution", "Dexterity", "Intelligence"],
    "skills": SKILLS,
    "languages": ["Common", "Dock Cant", "Suit Sign", "Oshuli"],
    "weaknesses": [],
    "abilities": ["Haymaker", "Overdrive", "Hop Harness"],
    "defence_device": {"device": "Blur Pin"},
    "submit": None,
}


def starter_pack():
    """As JSON, for a test to edit."""
    return starter("array").model_dump(mode="json")


class Table:
    def __init__(self, **rules):
        self.rules, self.packs, self.texts = HouseRules(**rules), [starter("array")], {}
        self.turn, self.hero = None, ARRAY.begin()

    @property
    def setting(self):
        return Setting(method=ARRAY, rules=self.rules, revision=len(self.packs) - 1, revisions=self.packs.__getitem__)

    def _store(self, state):
        self.hero = snapshots.load(json.loads(json.dumps(snapshots.dump(state), sort_keys=True)), self.setting)

    def _record(self, turn):
        if turn is None:
            return self
        self.turn = turn
        self.texts |= turn.texts
        self._store(turn.state)
        return self._resume()

    def _resume(self):
        return self._record(engine.resume(self.hero, Dice(showing()), self.setting))

    # What there is to see.

    @property
    def prompt(self):
        return engine.prompt(self.hero, self.setting)

    def prompt_of(self, step):
        return engine.prompt(engine.revisit(self.hero, step, self.setting), self.setting)

    @property
    def step(self):
        return self.prompt.step if self.prompt else None

    @property
    def queue(self):
        return [step.name for step in self.hero.queue]

    @property
    def options(self):
        return {option.id: option for option in self.prompt.options}

    @property
    def said(self):
        return [line.text for line in self.turn.lines]

    @property
    def numbers(self):
        return ARRAY.numbers(self.hero, self.setting)

    def pool(self, name):
        return tuple(self.numbers[name].values())

    # What the player does.

    def answer(self, answer=None):
        return self._record(engine.advance(self.hero, answer, Dice(showing()), self.setting))

    def until(self, step, **answers):
        """Answers as Cog would, but for those that are given."""
        while self.step != step:
            self.answer((COG | answers)[self.step])
        return self

    def change(self, step, answer):
        earlier = engine.revisit(self.hero, step, self.setting)
        return self._record(engine.advance(earlier, answer, Dice(showing()), self.setting))

    def later(self):
        return self._record(engine.postpone(self.hero, Dice(showing()), self.setting))

    def act(self, action, amount=None, face=1, **order):
        return self._record(
            play.act(self.hero, action, Order(amount=amount, **order), Dice(showing(face)), self.setting)
        )

    # What the GM does.

    def rule(self, ruling, *args):
        return self._record(rulings.rule(self.hero, lambda turn: ruling(turn, *args), Dice(showing()), self.setting))

    def own_ruling(self, ruling, name):
        return self.rule(move_named(ARRAY.rulings, ruling).make, Order(name=name))

    def _read(self, model, data):
        return problems.read(model, data, ARRAY.vocabulary(self.setting.pack, self.rules))

    def give(self, *effects):
        return self.rule(rulings.apply_effects, self._read(Outcome, {"effects": effects}).effects)

    def play(self, **event):
        return self.rule(rulings.play_event, self._read(Event, {"title": "A surprise", **event}))

    def level(self, level):
        return self.rule(rulings.set_level, level)

    def approved(self):
        return self.until("review").rule(rulings.approve)

    def house_rule(self, **changes):
        self.rules = HouseRules(**{**dict(self.rules), **changes})
        return self._resume()

    def publish(self, pack):
        self.packs.append(ARRAY.read_pack(pack, self.rules).succeeding(self.packs[-1]))
        self._store(self.hero)
        return self._resume()
