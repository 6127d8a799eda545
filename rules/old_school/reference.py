from rules.core.topics import Rule, Topic, rule, ruling, topic
from rules.notation.words import listing
from rules.old_school.adventurer import LOW_BELOW
from rules.old_school.statistics import MAX_SWAPS, SPE_FOR_EXTRAS
from rules.schema.game import Game
from rules.schema.house_rules import BaseHouseRules
from rules.sheet.game_rules import check_rules, number_rules

COUNTED = {"balance": "what you hold when the statistics are rolled", "earned": "all that you were ever given"}
NAME = topic("name", "A name", rule("Give a name and, if you like, a class and a description."), steps=("identity",))


def basic(rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
    rolling = topic(
        "statistics",
        "Statistics",
        rule("A basic character costs no SPE, and uses your free roll."),
        *_statistics(rules, game),
        rule("Roll 3d6 for each, in that order."),
        rule(f"With {SPE_FOR_EXTRAS} SPE or more, roll 3d6 twice more."),
        ruling(f"That counts {COUNTED[rules.extras_from]}. Each extra roll may replace one statistic.", "extras_from"),
        steps=("roll_statistics", "roll_extras", "place_extras"),
    )
    swaps = topic("swaps", "Swaps", rule(f"Swap any two statistics, up to {MAX_SWAPS} times."), steps=("swaps",))
    return (rolling, _rerolls(rules), swaps, NAME)


def full(rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
    cost = rules.cost_of("full")
    price = f"costs {cost} SPE, which the GM approves first" if cost else "costs nothing here"
    rolling = topic(
        "statistics",
        "Statistics",
        ruling(f"A full character {price}.", "spe_costs"),
        *_statistics(rules, game),
        ruling(f"Roll {rules.full_dice} once for each, and put the results where you like.", "full_dice"),
        steps=("roll_statistics", "assign_attributes"),
    )
    return (rolling, NAME)


def _statistics(rules: BaseHouseRules, game: Game | None) -> tuple[Rule, ...]:
    if game and game.written:
        own = [f"{one.dice} for {one.name}" for one in game.attributes if one.dice]
        in_order = [rule(f"When they are rolled in order, roll {listing(own)}.")] if own else []
        return (rule(f"The statistics are {listing(game.names)}."), *in_order, *number_rules(game), *check_rules(game))
    return (
        ruling(f"The statistics are {listing(rules.statistics)}.", "statistics"),
        ruling("A modifier is half of the score less 10. A character keeps the statistics that it was rolled with."),
    )


def _rerolls(rules: BaseHouseRules) -> Topic:
    stands = rules.reroll_stands_below
    between = f" A {stands} stays on it." if stands < LOW_BELOW else ""
    return topic(
        "rerolls",
        "Re-rolls",
        rule(f"A statistic under {LOW_BELOW} is low. With two or more you cannot adventure, and a round lists them."),
        rule("Pick one from the list, and roll 3d6. That replaces the score, even if it is worse."),
        rule(
            f"At {LOW_BELOW} or more it leaves the list. Under {stands} it leaves too, and stands for the round."
            f"{between}",
            "reroll_stands_below",
        ),
        rule("Whenever at most one is low, you may stop. If two are low when the list is empty, a new round opens."),
        steps=("reroll", "roll_reroll"),
    )
