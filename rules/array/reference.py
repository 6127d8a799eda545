from dataclasses import replace

from rules.array.attributes import ARRAY, ATTRIBUTES
from rules.array.game import LANGUAGE_SKILLS, SAVES, ArrayGame
from rules.array.pools import FOCUS, SURGES
from rules.core.topics import Topic, rule, ruling, topic
from rules.notation.words import count, listing
from rules.schema.game import Game
from rules.schema.house_rules import BaseHouseRules
from rules.sheet.game_rules import game_topics


def topics(rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
    if isinstance(game, ArrayGame) and game.written:
        can_borrow = {FOCUS.id, SURGES.id} <= game.pools.keys()
        return (_person(), _own_roots(game), _own_picks(game), *[_borrowing()] * can_borrow)
    return (_person(), _roots(), _training(rules), _languages(), _abilities(rules), _pools(), _borrowing())


def _own_roots(game: ArrayGame) -> Topic:
    (own,), usual = game_topics(game), _roots()
    brings = rule("An origin and a background say what they bring. Take one complication or more.")
    return replace(usual, rules=(*own.rules, brings), steps=usual.steps)


def _own_picks(game: ArrayGame) -> Topic:
    counts = game.counts
    return topic(
        "training",
        "What you pick",
        rule(f"Saves: {counts.saves}. Skills: {counts.skills}. Training adds {game.training_bonus} to the attribute."),
        rule(f"Languages: up to {counts.languages}. Only common ones are offered, unless the GM unlocks another."),
        rule(f"Abilities: {counts.abilities}, and one more for each weakness and for each level gained."),
        rule(f"You may take {count(game.max_weaknesses, 'weakness', 'weaknesses')}. A count of 0 is not asked."),
        steps=("saves", "skills", "languages", "weaknesses", "abilities", "defence_device"),
    )


def _person() -> Topic:
    return topic(
        "person",
        "Who you are",
        rule("Give a name and a narrative role. Appearance and personality are up to you."),
        rule("You may change any answer. Those that no longer fit are asked again, and the rest are kept."),
        ruling("A pick never asks for more than there are options."),
        ruling("No answer can be changed during an event, or while the character is with the GM."),
        rule("You may propose a background, complication, ability or weakness. Once approved, it is in the pack."),
        steps=("description", "personality"),
    )


def _roots() -> Topic:
    return topic(
        "roots",
        "Attributes, origin and background",
        rule(f"Give {listing([str(each) for each in ARRAY])}, one each, to {listing(ATTRIBUTES)}. They are modifiers."),
        rule("An origin may bring abilities and languages, free."),
        rule("A background adds 1 to its first attribute, and 1 to your choice of its two others."),
        rule("Take one complication or more."),
        ruling("Attributes stay between −5 and +10."),
        steps=(
            "roll_attributes",
            "assign_attributes",
            "buy_attributes",
            "swaps",
            "origin",
            "background",
            "background_bonus",
            "complications",
        ),
    )


def _training(rules: BaseHouseRules) -> Topic:
    return topic(
        "training",
        "Saves and skills",
        rule(f"Train {SAVES} saves, and a number of skills equal to 5 plus Intelligence."),
        ruling(f"Training adds {rules.training_bonus} to the attribute.", "training_bonus"),
        ruling(
            f"An untrained skill takes {rules.untrained_penalty} off a check. An untrained save takes nothing off.",
            "untrained_penalty",
        ),
        steps=("saves", "skills"),
    )


def _languages() -> Topic:
    return topic(
        "languages",
        "Languages",
        rule(f"You know up to 2 plus half the better of {listing(LANGUAGE_SKILLS)}. Common is one, and always known."),
        ruling("For this an untrained skill is simply its attribute."),
        rule("Only common languages are offered, unless the GM unlocks another for you."),
        ruling("One that is unlocked after approval is learned at once."),
        steps=("languages",),
    )


def _abilities(rules: BaseHouseRules) -> Topic:
    most = count(rules.max_weaknesses, "weakness", "weaknesses")
    return topic(
        "abilities",
        "Abilities, weaknesses and gear",
        rule("Pick 3 abilities, beside those of your origin."),
        ruling(
            f"Each weakness buys one more, and you may take {most}. A lower limit takes none away.", "max_weaknesses"
        ),
        ruling(
            "Each level gained brings one more, and no action waits for that pick. A level that is taken back removes "
            "none, and brings none when regained."
        ),
        ruling("An ability that the GM grants uses no pick, and one that the GM removes is not replaced."),
        rule(
            "You have one defence device, a communicator, clothes, government ID, a digital wallet and an online "
            "account. Any other gear is an item-based ability, and in play you may swap one for another."
        ),
        steps=("weaknesses", "abilities", "defence_device"),
    )


def _pools() -> Topic:
    return topic(
        "pools",
        "Hit points, focus and surges",
        rule("Hit points are 15 plus Constitution, and 5 plus Constitution (at least 1) for each later level."),
        rule("Focus points are the same, with Wisdom. You have 2 surges, and one more at every fifth level."),
        rule("With no hit points you are gravely wounded, and with no focus points mentally fatigued."),
        rule("A maximum follows attributes and level at once. What was lost stays lost."),
        ruling("A rest restores hit and focus points. Surges are restored by hand."),
        ruling("Spending focus stops at 0, but a surge that isn’t there is refused."),
    )


def _borrowing() -> Topic:
    return topic(
        "borrowing",
        "Borrowing",
        rule("A surge borrows an ability or a weakness. With no surge left, it costs half your maximum focus."),
        ruling("What is borrowed lasts until a rest. A borrowed weakness buys nothing."),
    )
