"""The economy."""

from rules.core.topics import Part, Topic, rule, ruling, topic
from rules.economy import CLAIMS_BELOW_LEVEL, CLAIMS_PER_GAME, LUCK_DIE, PROTEGE_COST, VETERAN_LEVELS
from rules.house_rules import HouseRules
from rules.notation.words import count, listing

MATCHED = {"mentor": "the mentor has earned that much again", "share": "the protégé’s half reaches it"}


def part(rules: HouseRules) -> Part:
    topics = (_spe(rules), _costs(rules), _free_roll(), _new_players(), _fraction_points(rules), _proteges(rules))
    return Part("points", "Points", "What players hold, earn and spend.", topics)


def _spe(rules: HouseRules) -> Topic:
    return topic(
        "spe",
        "SPE",
        rule("The ledger holds SPE (special points) and fraction points for players, and XP for characters."),
        rule("No entry is changed or deleted. A mistake is reversed, once, and no balance goes below 0."),
        ruling(f"You start with {rules.starting_spe} SPE. The GM awards more.", "starting_spe"),
        ruling("You may ask for a line of the GM’s price list, or for anything in words, with an amount."),
        ruling("That list starts with +1 to an attribute for 2 SPE, and a re-roll for 1 SPE."),
        rule("A request reserves its cost until the GM approves or declines it, or you withdraw it."),
        ruling("It lapses if the character is rejected, retired or rewound. One that would change nothing is refused."),
        ruling("A bought re-roll rewinds the draft to its last failed check."),
    )


def _costs(rules: HouseRules) -> Topic:
    costs = [f"{name} {cost} SPE" for name in rules.allowed_methods if (cost := rules.cost_of(name))]
    return topic(
        "costs",
        "What a character costs",
        rule(f"These methods have a cost: {listing(costs)}." if costs else "No method has a cost.", "spe_costs"),
        rule("A character with a cost begins as a request. If the GM declines it, nothing is spent."),
        ruling("Withdrawing that request discards the character."),
        rule("A GM’s own characters cost nothing."),
        steps=("spe_approval",),
    )


def _free_roll() -> Topic:
    return topic(
        "free-roll",
        "The free roll",
        rule("You start with one, and starting a basic character uses it. You never hold two."),
        rule("It comes back when a character on which SPE was spent is rejected or discarded."),
        ruling("Any approved spend of SPE that names the character counts, unless it was reversed."),
        ruling("It also comes back when one of your characters is approved, or when the GM grants it."),
        ruling("Protégés, and characters that the GM enters or imports, have no bearing on it."),
    )


def _new_players() -> Topic:
    return topic(
        "new-players",
        "New players",
        rule(f"You are new until your characters total {VETERAN_LEVELS} levels and you have played for a year."),
        ruling("Approved and retired characters count, and any earlier levels. Protégés off stage do not."),
        ruling(
            "The year runs from the date that the GM enters, or else from your first game, to the same date a year "
            "on (1 March for 29 February)."
        ),
        ruling("A claim judges the year on its game’s date, and the levels as they are now."),
    )


def _fraction_points(rules: HouseRules) -> Topic:
    luck = "in each game" if rules.luck_refills else "in all, and what is left carries over"
    rate = rules.fractions_per_spe
    exchange = (
        f"You may exchange {count(rate, 'fraction point')} for 1 SPE." if rate else "They cannot be exchanged for SPE."
    )
    return topic(
        "fraction-points",
        "Fraction points",
        rule(
            f"In each game a new player may claim {CLAIMS_PER_GAME}, through a character who is present and below "
            f"level {CLAIMS_BELOW_LEVEL}. Each costs that character {LUCK_DIE.text} free luck."
        ),
        ruling(f"A character has {rules.luck_per_game} free luck {luck}.", "luck_per_game", "luck_refills"),
        ruling(
            f"The {CLAIMS_PER_GAME} are for each player. A claim needs 1 luck, and a larger roll takes what is left."
        ),
        ruling("A game takes no claims before its date."),
        ruling("Reversing a claim gives back its luck, and it may be claimed again."),
        ruling(f"They are spent by request, as SPE is. {exchange}", "fractions_per_spe"),
    )


def _proteges(rules: HouseRules) -> Topic:
    return topic(
        "proteges",
        "Protégés",
        rule(f"For {PROTEGE_COST} SPE an approved character takes a protégé. The mentor’s XP then is the target."),
        rule("Off stage, the protégé has half of all that the mentor earns from then on. The mentor loses none."),
        rule("Matching the target brings a bonus equal to it, once."),
        ruling(f"It is matched when {MATCHED[rules.protege_bonus_at]}.", "protege_bonus_at"),
        ruling("A protégé is made by any allowed method, at no further cost. A mentor has one off stage at a time."),
        ruling(
            "Sharing ends at the protégé’s first game, or when it is rejected or retired. Until then, correcting the "
            "mentor’s XP corrects the share. If that attendance or retirement is undone, sharing resumes."
        ),
    )
