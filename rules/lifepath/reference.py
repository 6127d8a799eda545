from dataclasses import replace

from rules.core.topics import Topic, rule, ruling, topic
from rules.lifepath.attributes import MAIN, UPBRINGING
from rules.lifepath.game import BASE_HEALTH, CHOICE, OLDEST, LifeGame
from rules.lifepath.terms import YEARS_PER_TRAINING
from rules.notation.words import count, listing
from rules.schema.game import Game, in_force
from rules.schema.house_rules import BaseHouseRules
from rules.sheet.game_rules import game_topics

WAITS = {
    "terms": "Here you wait for the GM after a term, and go straight on after an application.",
    "pause": "Here you wait for the GM at each of them.",
    "auto": "Here an event is drawn for you at each of them, and nobody waits.",
    "none": "Here they pass with no event, and nobody waits.",
}


def topics(rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
    own = game if isinstance(game, LifeGame) else in_force(LifeGame, "", rules)
    years = (_path(own), _schools(own), _careers(), _terms(own))
    return (_attributes(rules, own), _youth(own), *years, _moments(rules), _connections(rules))


def _attributes(rules: BaseHouseRules, game: LifeGame) -> Topic:
    if game.written:
        (own,), way = game_topics(game), game.upbringing_scores
        order = "in that order" if way.assign == "in order" else "in any order"
        upbringing = rule(f"Roll {way.dice} for {listing(game.upbringing)}, {order}. They count until play begins.")
        steps = (*own.steps, "roll_upbringing", "assign_upbringing")
        return replace(own, rules=(*own.rules, *[upbringing] * bool(game.upbringing)), steps=steps)
    return topic(
        "attributes",
        "Attributes",
        rule(f"Roll 4d6 four times, keeping the best three dice. Give one result each to {listing(list(MAIN))}."),
        rule(f"Roll 3d6 twice, for {listing(list(UPBRINGING))} in either order. They count only until play begins."),
        rule("A modifier is half of the score less 10: −1 for 8 or 9, +0 for 10 or 11, +1 for 12 or 13."),
        ruling(f"Health is {BASE_HEALTH} plus the {rules.health_from} of Strength and Agility.", "health_from"),
        ruling("“Empathy” is another name for Charisma."),
        steps=(
            "roll_attributes",
            "assign_attributes",
            "buy_attributes",
            "swaps",
            "roll_upbringing",
            "assign_upbringing",
        ),
    )


def _youth(game: LifeGame) -> Topic:
    start = f"Roll {game.start_age} for the age at which the adventure begins."
    if game.start_age == CHOICE:
        start = f"The adventure begins when you choose, or after {count(game.max_terms, 'term')}, or at {OLDEST}."
    return topic(
        "youth",
        "Growing up",
        rule("Give a name and, if you like, a homeworld, a family, a childhood and an adolescence."),
        rule(
            f"Pick {game.counts.background_skills} skills at level 0, and say how you learned each."
            " Level 0 has no penalty."
        ),
        rule(f"You are now {game.first_age}. {start}"),
        *([] if game.written else [rule("Gear and money come from the GM’s side, and wait aboard the ship.")]),
        steps=("identity", "background_skills", "roll_start_age"),
    )


def _path(game: LifeGame) -> Topic:
    refusal = {0: "no time", 1: "a year"}.get(game.refusal_years, f"{game.refusal_years} years")
    times = [f"{count(years, 'year')} for {name}" for name, years in game.focus_years.items()]
    return topic(
        "path",
        "Filling the years",
        rule("Until the starting age, whenever you are not in a career, choose a school, a career or a focus."),
        rule(
            f"A focus raises one attribute by 1, as often as you like. It takes {listing(times)}."
            if times
            else "This game has no focus."
        ),
        *[ruling(f"A focus is offered only if its years fit and the score is under {game.range[1]}.")] * bool(times),
        *[ruling(f"A check is {game.check_dice} plus a modifier, against a difficulty.", "check_dice")]
        * (not game.roll_under),
        rule(
            f"An application is a check. A refusal costs {refusal}, and you may apply again. Some careers take anyone."
        ),
        ruling("An application lapses if the GM lets so many years pass that it can no longer be made."),
        steps=("path", "roll_application"),
    )


def _schools(game: LifeGame) -> Topic:
    return topic(
        "schools",
        "Schools",
        rule(f"A school takes applications from {game.school_ages[0]} to {game.school_ages[1]}."),
        rule("You gain its entry effects, roll to graduate, and its years pass."),
        ruling("Graduating brings more effects, and beating the difficulty by its honours margin brings more again."),
        ruling("A graduate adds its bonus when applying to the careers that it names. Two schools’ bonuses add up."),
        ruling("A school is offered only if its years fit, and is attended once."),
        ruling("An event that leaves too few years before it begins loses the place."),
        steps=("roll_graduation",),
    )


def _careers() -> Topic:
    return topic(
        "careers",
        "Careers",
        rule("Once accepted, choose an assignment. The first time in a career you also gain its entry effects."),
        ruling(
            "The career begins with that choice. Before it a promotion does nothing, and an event that ends the "
            "career or leaves no year loses the place."
        ),
        ruling("Staying needs no application, and keeps the assignment. Coming back needs one, and keeps the rank."),
        steps=("assignment", "stay_or_leave"),
    )


def _terms(game: LifeGame) -> Topic:
    cut_short = [] if game.mishap_years is None else [count(game.mishap_years, "year")]
    return topic(
        "terms",
        "A term",
        ruling(f"A term lasts {game.term_years} years, or what is left before the starting age.", "term_years"),
        ruling(f"First you train: one effect from the assignment’s list for each full {YEARS_PER_TRAINING} years."),
        ruling("Then comes the risk check, if there is one. Failing it brings a mishap, and this term is your last."),
        *(rule(f"A term with a mishap lasts at most {years}.") for years in cut_short),
        ruling("After a full term with no mishap you may roll for promotion: the next rank, and its effects."),
        rule("A term or school is played out with the length and the content that it began with."),
        steps=("training", "roll_risk", "roll_mishap", "roll_promotion"),
    )


def _moments(rules: BaseHouseRules) -> Topic:
    return topic(
        "moments",
        "GM moments",
        rule("After every application roll, and every term at school or in a career, the GM may deal you one event."),
        rule(WAITS[rules.gm_moments], "gm_moments"),
        steps=("gm_moment",),
    )


def _connections(rules: BaseHouseRules) -> Topic:
    return topic(
        "connections",
        "Connections",
        rule("You may name another player's character as part of one of your events. If they accept, you have a bond."),
        rule(
            f"A pair has one connection, and a character at most {rules.max_connections}. "
            f"Each of the two gains {listing(rules.connection_gain) or 'nothing but the story'}.",
            "max_connections",
            "connection_gain",
        ),
        ruling("A rewind keeps the bond. One that goes back past the gain takes the gain away, like any other effect."),
    )
