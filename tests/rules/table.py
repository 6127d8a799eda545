"""One character at a table, driven as the site drives it: stored as JSON between any two steps."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
import yaml

from rules import snapshots
from rules.common import rulings
from rules.common.moments import occasion_at_hand
from rules.core import engine
from rules.core.turn import Setting
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.schema import problems
from rules.schema.checks import Check
from rules.schema.events import Event, Outcome

LIFEPATH = METHODS["lifepath"]
SMALL_PACK = yaml.safe_load((Path(__file__).parents[1] / "small_pack.yaml").read_text(encoding="utf-8"))
BACKGROUND = ("Athletics", "Computers", "Medicine", "Persuasion", "Stealth")
TEN = (4, 3, 3)


def small_pack():
    return deepcopy(SMALL_PACK)


def read_pack(data, **rules):
    return LIFEPATH.read_pack(data, HouseRules(**rules))


def named(things, name):
    return next(each for each in things if isinstance(each, dict) and each["name"] == name)


def navy(pack):
    return named(pack["careers"], "Navy")


def refusal(action, *args, **kwargs):
    with pytest.raises(RuleError) as refused:
        action(*args, **kwargs)
    return str(refused.value)


def showing(*faces):
    """A source of chance that gives these faces, and after them the top card of any deck."""
    remaining = iter(faces)
    return lambda sides: next(remaining, 1) - 1


class Table:
    """The GM stays out of the way unless a test sets `gm_moments`."""

    def __init__(self, pack=None, **rules):
        self.rules = HouseRules(**{"gm_moments": "none", **rules})
        self.packs = [read_pack(pack or SMALL_PACK)]
        self.chance = showing()
        self.lines, self.spans, self.texts, self.turns = [], [], {}, []
        self._store(LIFEPATH.begin())

    def _store(self, state):
        self.stored = json.dumps(snapshots.dump(state), sort_keys=True)
        self.life = snapshots.load(json.loads(self.stored), self.setting)

    def _record(self, turn):
        if turn:
            self.turns.append(turn)
            self.lines += turn.lines
            self.spans += turn.spans
            self.texts |= turn.texts
            self._store(turn.state)
            self._resume()
        return self

    # What there is to see.

    @property
    def setting(self):
        return Setting(
            method=LIFEPATH, rules=self.rules, revision=len(self.packs) - 1, revisions=self.packs.__getitem__
        )

    @property
    def prompt(self):
        return engine.prompt(self.life, self.setting)

    @property
    def step(self):
        return self.prompt.step if self.prompt else None

    @property
    def options(self):
        return {option.id: option for option in self.prompt.options}

    @property
    def offered(self):
        return [option.id for option in self.prompt.options if not option.unavailable]

    @property
    def turn(self):
        return self.turns[-1]

    @property
    def changes(self):
        return [line.text for line in self.turn.lines if line.kind in ("change", "no_change")]

    @property
    def age(self):
        return self.life.age

    @property
    def skills(self):
        return self.life.skills

    @property
    def scores(self):
        return self.life.attributes

    @property
    def rank(self):
        return self.life.careers[0].title

    @property
    def timeline(self):
        return [(span.kind, span.age, span.years) for span in self.spans]

    @property
    def numbers(self):
        return LIFEPATH.numbers(self.life, self.setting)

    @property
    def sheet(self):
        return LIFEPATH.sheet(self.life, self.setting, self.texts, self.lines)

    @property
    def decks(self):
        decks = LIFEPATH.decks(self.life, occasion_at_hand(self.life), self.setting)
        return {deck.name: [each.title for each in deck.events] for deck in decks}

    # What the player does.

    def answer(self, answer=None, dice=None):
        return self._record(engine.advance(self.life, answer, dice or Dice(self.chance), self.setting))

    def choose(self, *options):
        for option in options:
            self.answer(option)
        return self

    def roll(self, *faces):
        assert len(faces) == sum(map(len, self.prompt.sides)), f"{self.step} rolls {self.prompt.dice}"
        return self.answer(dice=Dice(showing(*faces)))

    def type_faces(self, *faces):
        return self.answer(dice=Dice(self.chance, typed=faces))

    def until(self, step, start_age=38):
        """Grows up with 10 in everything, as far as this step."""
        pips = start_age - 20
        youth = {
            "roll_attributes": lambda: self.roll(*(*TEN, 1) * 4),
            "assign_attributes": lambda: self.answer(dict.fromkeys(self.prompt.slots, 10)),
            "roll_upbringing": lambda: self.roll(*TEN * 2),
            "assign_upbringing": lambda: self.answer(dict.fromkeys(self.prompt.slots, 10)),
            "identity": lambda: self.answer({"name": "Ada"}),
            "background_skills": lambda: self.answer(dict.fromkeys(BACKGROUND, "At home.")),
            "roll_start_age": lambda: self.roll(pips // 3, (pips + 1) // 3, (pips + 2) // 3),
        }
        while self.step != step:
            youth[self.step]()
        return self

    def enlist(self, assignment="Flight"):
        return self.choose("Navy").roll(20).choose(assignment)

    def train(self):
        """Takes the first thing on the list, as often as it is asked."""
        while self.step == "training":
            self.choose(self.offered[0])
        return self

    def serve(self, promotion=1):
        """A term in Flight, with no mishap."""
        return self.train().roll(20).roll(promotion)

    # What the GM does.

    def rule(self, ruling, *args):
        return self._record(rulings.rule(self.life, lambda turn: ruling(turn, *args), Dice(self.chance), self.setting))

    def _read(self, model, data):
        return problems.read(model, data, LIFEPATH.vocabulary(self.setting.pack, self.setting.rules))

    def give(self, *effects):
        return self.rule(rulings.apply_effects, self._read(Outcome, {"effects": effects}).effects)

    def play(self, title="A surprise", **event):
        return self.rule(rulings.play_event, self._read(Event, {"title": title, **event}))

    def call_for(self, **check):
        return self.rule(rulings.call_for_check, self._read(Check, check))

    def close(self, text="", *effects):
        return self.rule(rulings.close_event, self._read(Outcome, {"text": text, "effects": effects}))

    def skip(self):
        return self.rule(rulings.skip)

    def house_rule(self, **changes):
        self.rules = HouseRules(**{**dict(self.rules), **changes})
        return self._resume()

    def publish(self, pack):
        self.packs.append(read_pack(pack).succeeding(self.packs[-1]))
        self.life = snapshots.load(json.loads(self.stored), self.setting)
        return self._resume()

    def _resume(self):
        return self._record(engine.resume(self.life, Dice(self.chance), self.setting))


def grown(start_age=38, pack=None, **rules):
    return Table(pack, **rules).until("path", start_age)
