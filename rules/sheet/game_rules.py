"""A game's own numbers, as the rules reference states them."""

from rules.core.topics import Rule, Topic, rule, topic
from rules.notation.effects import show
from rules.notation.words import count, listing, signed
from rules.schema.game import Game


def game_topics(game: Game) -> tuple[Topic, ...]:
    """The attributes and figures of a game that a pack has changed, in the pack's real numbers."""
    steps = ("roll_attributes", "assign_attributes", "buy_attributes", "swaps")
    return (
        topic("attributes", "Attributes", *score_rules(game), *number_rules(game), *check_rules(game), steps=steps),
    )


def score_rules(game: Game) -> list[Rule]:
    scores, names = game.scores, listing(game.main)
    if scores.dice:
        how = "in that order" if scores.assign == "in order" else "and put the results where you like"
        own = [f"{one.dice} for {one.name}" for one in game.attributes if one.dice and scores.assign == "in order"]
        said = f"Roll {scores.dice} for each of {names}, {how}." + f" Roll {listing(own)}." * bool(own)
    elif scores.array:
        said = f"Give {listing([str(score) for score in scores.array])}, one each, to {names}."
    elif scores.fixed:
        said = f"Everyone starts with {listing([f'{name} {score}' for name, score in scores.fixed.items()])}."
    else:
        costs = [f"{score} costs {cost}" for score, cost in sorted((scores.costs or {}).items())]
        said = f"Spend up to {count(scores.points or 0, 'point')} on {names}: {listing(costs)}."
    swaps = [rule(f"Then you may make {count(scores.swaps, 'swap')} between two of them.")] if scores.swaps else []
    return [rule(said), *swaps, rule(f"A score stays between {game.range[0]} and {game.range[1]}.")]


def number_rules(game: Game) -> list[Rule]:
    """Modifiers, figures and levels."""
    if isinstance(game.modifier, dict):
        modifier = f"The modifiers are {listing([f'{signed(n)} for {scores}' for scores, n in game.modifier.items()])}."
    else:
        modifier = f"A modifier is {game.modifier}, rounded down." if game.has_modifiers else "Scores have no modifier."
    figures = (
        rule(f"{figure.name} is {show(figure.formula, game.money)}, plus what effects add. {figure.text}".strip())
        for figure in game.figures
        if figure.shown
    )
    levels = listing([f"{level} at {xp:,} XP" for level, xp in enumerate(game.levels, start=2)])
    gear = [rule(f"Everyone starts with {listing(game.gear)}.")] if game.gear else []
    return [rule(modifier), *figures, *([rule(f"You reach level {levels}.")] if levels else []), *gear]


def check_rules(game: Game) -> list[Rule]:
    """For a game whose pack has changed how a check is made."""
    if not game.written & {"check_dice", "untrained_penalty", "roll_under", "difficulties", "skill_cap"}:
        return []
    goal = (
        "show at most the score, plus skill and bonuses, less"
        if game.roll_under
        else "with modifier, skill and bonuses must reach"
    )
    words = listing([f"{word} {number}" for word, number in game.difficulties.items()])
    return [
        rule(f"In this game a check is {game.check_dice}, which {'must ' * game.roll_under}{goal} the difficulty."),
        rule(f"A skill that you lack takes {game.untrained_penalty} off, and none rises past {game.skill_cap}."),
        *([rule(f"The difficulties are {words}.")] if "difficulties" in game.written and words else []),
    ]
