"""One character of any method and any game, stored as JSON between any two steps."""

import json

import yaml

from rules import snapshots
from rules.common import play, rulings
from rules.core import engine
from rules.core.moves import Order
from rules.core.turn import Setting
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.rolls import Dice
from rules.schema import problems
from rules.schema.events import Event, Outcome
from rules.sheet.story import life_story
from tests.rules.table import refusal, showing

SCORES = {"attributes": ["Strength", "Wits", "Luck"], "scores": {"fixed": {"Strength": 14, "Wits": 10, "Luck": 7}}}
SKILLS = [{"name": "Pilot", "attribute": "Wits"}, {"name": "Stealth", "attribute": "Luck"}]


def _pack(method, usual_game, game, keys):
    """`game` is the inside of a YAML mapping, and each of `keys` that of a YAML list."""
    lists = {key: yaml.safe_load(f"[{text}]") for key, text in keys.items()}
    return {"format": 1, "method": method, "name": "Test", "game": usual_game | yaml.safe_load(f"{{{game}}}"), **lists}


def custom(game="", **keys):
    """Strength 14 (+2), Wits 10 (0) and Luck 7 (−2), so the first step asked is the pack's own, or `identity`."""
    return {"skills": SKILLS} | _pack("custom", SCORES, game, keys)


def lifepath(game="", careers="Navy", **keys):
    """The same scores, with no figures and no background skills. The adventure starts at 38."""
    usual = SCORES | {"figures": [], "counts": {"background_skills": 0}, "start_age": 38}
    return {"skills": SKILLS} | _pack("lifepath", usual, game, {"careers": careers, **keys})


def array(game="", origins="Human", backgrounds="Drifter", **keys):
    """The usual six attributes. Nothing is picked unless `game` has its own `counts`."""
    usual = {"counts": {"saves": 0, "skills": 0, "languages": 0, "abilities": 0}}
    skills = [{"name": "Stealth", "attribute": "Dexterity"}, {"name": "Brawn", "attribute": "Strength"}]
    return {"skills": skills} | _pack("array", usual, game, {"origins": origins, "backgrounds": backgrounds, **keys})


def old_school(game="", **keys):
    return _pack("old_school", {}, game, keys)


def read(pack, warnings=None, **rules):
    return METHODS[_method_of(pack)].read_pack(pack, HouseRules(**rules), warnings)


def problems_of(pack):
    return refusal(read, pack)


def warnings_of(pack):
    warnings = []
    read(pack, warnings)
    return warnings


def _method_of(pack):
    return "basic" if pack["method"] == "old_school" else pack["method"]


USUAL_ANSWERS = {
    "identity": {"name": "Ada"},
    "description": {"name": "Ada"},
    "personality": {"role": "The Doubter"},
    "assign_attributes": {
        "strength": 2,
        "constitution": 1,
        "dexterity": 1,
        "intelligence": 1,
        "wisdom": 0,
        "charisma": 0,
    },
    "origin": "Human",
    "background": "Drifter",
    "complications": [],
    "weaknesses": [],
    "defence_device": {"device": "A pin"},
    "swaps": [],
    "submit": None,
}


class Playing:
    """The GM stays out of the way unless a test sets `gm_moments`."""

    def __init__(self, pack, method=None, **rules):
        self.method = METHODS[method or _method_of(pack)]
        self.rules = HouseRules(**{"gm_moments": "none", **rules})
        self.packs = [self.method.read_pack(pack, self.rules, [])]
        self.lines, self.texts = [], {}
        self._record(engine.begin(self.setting, Dice(showing())))

    def _store(self, state):
        self.state = snapshots.load(json.loads(json.dumps(snapshots.dump(state), sort_keys=True)), self.setting)

    def _record(self, turn):
        while turn:
            self.turn = turn
            self.lines += turn.lines
            self.texts |= turn.texts
            self._store(turn.state)
            turn = engine.resume(self.state, Dice(showing()), self.setting)
        return self

    # What there is to see.

    @property
    def setting(self):
        return Setting(
            method=self.method, rules=self.rules, revision=len(self.packs) - 1, revisions=self.packs.__getitem__
        )

    @property
    def prompt(self):
        return engine.prompt(self.state, self.setting)

    @property
    def step(self):
        return self.prompt.step if self.prompt else None

    @property
    def labels(self):
        return [option.label for option in self.prompt.options]

    @property
    def offered(self):
        return [option.label for option in self.prompt.options if not option.unavailable]

    def option(self, label):
        return next(option for option in self.prompt.options if option.label == label)

    @property
    def numbers(self):
        return engine.numbers(self.state, self.setting, self.texts)

    def __getitem__(self, key):
        return self.numbers[key]

    @property
    def scores(self):
        return list(self["attributes"].values())

    @property
    def notes(self):
        return [note["text"] for note in self["notes"]]

    @property
    def sheet(self):
        return self.method.sheet(self.state, self.setting, self.texts, self.lines)

    @property
    def journal(self):
        return "\n".join(line.text for line in self.lines)

    @property
    def story(self):
        return life_story(self.lines)

    def pool(self, name):
        return self["pools"][name]["current"], self["pools"][name]["max"]

    # What the player does.

    def answer(self, answer=None):
        return self._record(engine.advance(self.state, answer, Dice(showing()), self.setting))

    def choose(self, *labels):
        for label in labels:
            self.answer(self.option(label).id)
        return self

    def pick(self, *labels):
        return self.answer([self.option(label).id for label in labels])

    def roll(self, *faces):
        assert len(faces) == sum(map(len, self.prompt.sides)), f"{self.step} rolls {self.prompt.dice}"
        return self._record(engine.advance(self.state, None, Dice(showing(*faces)), self.setting))

    def until(self, step, **answers):
        while self.step != step:
            self.answer((USUAL_ANSWERS | answers)[self.step])
        return self

    def act(self, action, **order):
        return self._record(play.act(self.state, action, Order(**order), Dice(showing()), self.setting))

    # What the GM does.

    def rule(self, ruling, *args):
        return self._record(rulings.rule(self.state, lambda turn: ruling(turn, *args), Dice(showing()), self.setting))

    def _read(self, model, data):
        return problems.read(model, data, self.method.vocabulary_of(self.state, self.setting))

    def give(self, *effects):
        return self.rule(rulings.apply_effects, self._read(Outcome, {"effects": effects}).effects)

    def play(self, event):
        return self.rule(rulings.play_event, self._read(Event, yaml.safe_load(f"{{{event}}}")))

    def level(self, level):
        return self.rule(rulings.set_level, level)

    def approved(self, **answers):
        return self.until("review", **answers).rule(rulings.approve)

    def publish(self, pack):
        self.packs.append(self.method.read_pack(pack, self.rules, []).succeeding(self.packs[-1]))
        self._store(self.state)
        return self._record(engine.resume(self.state, Dice(showing()), self.setting))

    def value_of(self, formula):
        """What an effect makes of the formula just now. It is measured in money, which is then put back."""
        before, middle = self["credits"], 1000
        value = self.give(f"credits = {middle} + ({formula})")["credits"] - middle
        self.give(f"credits = {before}")
        return value


def person(game="", **keys):
    return Playing(custom(game, **keys))


def adult(game="", careers="Navy", **keys):
    """A lifepath character who has just been named."""
    return Playing(lifepath(game, careers, **keys)).answer({"name": "Ada"})
