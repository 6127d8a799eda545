"""Stored states as a release wrote them, each with the moves that took it on and the sheet that came of them."""

from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from packs import revisions, starters
from rules import snapshots
from rules.bots import random_player as bot
from rules.common import costs, play, rulings
from rules.core import engine
from rules.core.moves import Order, move_named
from rules.core.turn import Setting
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.rolls import Dice
from rules.schema import problems
from rules.schema.checks import Check
from rules.schema.events import Event, Outcome
from tests.games import game_pack
from tests.table import small_pack

LIVES_FOR_EACH_METHOD = 400
WAITS = {
    "spe_approval": {"ruling": "pay"},
    "gm_moment": {"ruling": "skip"},
    "event_open": {"ruling": "close"},
    "review": {"ruling": "approve"},
}


def setting_for(method_name, packs):
    method = METHODS[method_name]
    pack = method.pack_type.model_validate(packs.get(method.pack_owner.name, {"method": method_name}))
    rules = HouseRules(dice="table", gm_moments="pause")
    return Setting(method=method, rules=rules, revision=1, revisions=lambda _: pack, player_spe=lambda: 6)


def make(state, move, setting, chance=int):
    """A move is a player's answer or action, or a GM's ruling, with the faces that its dice showed."""
    dice = Dice(chance, typed=move.get("dice", ()))
    if "ruling" in move:
        return rulings.rule(state, _ruling(move, state, setting), dice, setting)
    if "action" in move:
        return play.act(state, move["action"], Order(**move["order"]), dice, setting)
    return engine.advance(state, move["answer"], dice, setting)


def _ruling(move, state, setting):
    def read(model, data):
        return problems.read(model, data, setting.method.vocabulary_of(state, setting))

    match move["ruling"]:
        case "event":
            return partial(rulings.play_event, event=read(Event, move["event"]))
        case "check":
            return partial(rulings.call_for_check, check=read(Check, move["check"]))
        case "close":
            return partial(rulings.close_event, outcome=Outcome(text="It passes."))
        case "return":
            return partial(rulings.send_back, note="Once more.")
        case "level":
            return partial(rulings.set_level, level=2)
        case "pay":
            return costs.pay
        case "skip" | "approve" | "retire" | "reject" as name:
            return getattr(rulings, name)
    return partial(move_named(setting.method.rulings, move["ruling"]).make, order=Order(**move["order"]))


def kinds_in(stored):
    """What a sample stands for: its status, the step that it asks, each step to come and each field in use."""
    steps = [step["step"] for step in stored["queue"]]
    return {
        ("status", stored["status"]),
        *(("asks", name) for name in steps[:1]),
        *(("step", name) for name in steps),
        *(("field", name) for name, value in stored.items() if value),
    }


def record_starters():
    with_packs = {method.name: starters.starter(method.name) for method in revisions.methods()}
    return _record(with_packs | {"lifepath": METHODS["lifepath"].read_pack(small_pack(), HouseRules())})


def record_games():
    return _record({one.name: one.read_pack(game_pack(one.name), HouseRules()) for one in revisions.methods()})


def _record(with_packs):
    """Plays many lives, and keeps those in which something is stored that no earlier one had."""
    packs = {name: revisions.as_json(pack) for name, pack in with_packs.items()}
    lives = []
    for method_name in METHODS:
        setting, seen = setting_for(method_name, packs), set()
        for seed in range(LIVES_FOR_EACH_METHOD):
            stored, moves, sheet = _live(setting, Random(seed))
            samples = []
            for number, state in enumerate(stored):
                if not kinds_in(state) <= seen:
                    seen |= kinds_in(state)
                    samples.append({"before_move": number, "state": state})
            if samples:
                lives.append({"method": method_name, "samples": samples, "moves": moves, "sheet": sheet})
    return {"packs": packs, "lives": lives}


def sheet_of(state, setting):
    shared = {"status": state.status, "level": state.level, "gear": list(state.gear), "credits": state.credits}
    return shared | setting.method.numbers(state, setting)


def _live(setting, random):
    begun = setting.method.start(setting)
    state = replace(begun, queue=(costs.SpeApproval(1), *begun.queue))
    stored, moves, played = [snapshots.dump(state)], [], count()
    while move := _next_move(state, setting, random, played):
        turn = make(state, move, setting, random.randrange)
        faces = [die.face for throw in turn.throws for die in throw.roll.dice]
        moves.append({"step": state.front and state.front.name, **move, **({"dice": faces} if faces else {})})
        state = turn.state
        stored.append(snapshots.dump(state))
    return stored, moves, sheet_of(state, setting)


def _next_move(state, setting, random, played):
    if state.status in ("retired", "rejected", "dead"):
        return None
    prompt = engine.prompt(state, setting)
    if prompt is None:
        return _in_play(state, setting, random)
    attribute = next(iter(state.attributes), None)
    check = {"attribute": attribute, "difficulty": 10}
    if prompt.step == "submit" and random.random() < 0.3:
        return {"ruling": "event", "event": _event(f"Event {next(played)}", attribute, check)}
    if prompt.step == "event_open" and random.random() < 0.5:
        return {"ruling": "check", "check": check}
    if prompt.step == "review" and random.random() < 0.3:
        return {"ruling": random.choice(["return", "reject"])}
    return WAITS[prompt.step] if prompt.kind == "wait" else {"answer": bot.answer(prompt, random)}


def _event(title, attribute, check):
    effects = [f"{attribute} +1 or credits +5", "credits +10", "gear: Rope", "ally: Old Tom"]
    choice = {"label": "Try", "check": check, "success": {"effects": effects}, "failure": {"text": "No luck."}}
    return {"title": title, "effects": effects, "choices": [choice], "open": True}


def _in_play(state, setting, random):
    if random.random() < 0.15:
        return {"ruling": "retire"}
    offers = [("action", offer) for offer in play.offers(state, setting)]
    offers += [("ruling", move.offer(state, setting)) for move in setting.method.rulings]
    kind, offer = random.choice(offers)
    choices = {blank.id: [option.id for option in blank.options if not option.unavailable] for blank in offer.blanks}
    # A surge or focus that is not there would be refused.
    if not all(choices.values()) or (offer.id in ("spend_surge", "borrow") and any(state.lost.values())):
        return {"ruling": "level"}
    order = {blank: random.choice(options) for blank, options in choices.items()}
    return {kind: offer.id, "order": order | ({"amount": 3} if offer.needs_amount else {})}
