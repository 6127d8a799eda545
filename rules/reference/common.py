"""What holds whatever the method."""

from dataclasses import replace

from rules.core.topics import Example, Part, Topic, rule, ruling, topic
from rules.house_rules import HouseRules
from rules.notation import limits
from rules.notation.dice import MAX_DICE, MAX_LENGTH, MAX_SIDES
from rules.notation.words import listing
from rules.schema.checks import DIFFICULTIES

WHO_ROLLS = {
    "server": "The server rolls, from the operating system’s random source, and stores every face.",
    "table": "Type the faces of real dice, which the journal marks as typed, or let the server roll.",
}
UPKEEP = {
    "players": "Players add their own gear and money, and take from the hold.",
    "gm": "Only the GM adds gear or money, or takes from the hold. Players still remove, pay and give.",
}
SPELLINGS = (
    Example("3d6+20, 1d20-1d4, d%", "sums of dice and whole numbers"),
    Example("2D", "two six-sided dice"),
    Example("d66", "two d6, as tens and units"),
    Example("4d6H3, 4d6kh3, 4d6k3, 2d20kh", "keep the highest"),
    Example("2d20L1, 2d20kl1, 2d20kl", "keep the lowest"),
    Example("4d6dl1, 4d6d1, 4d6pl1, 4d6-L, 4d6 drop lowest", "drop the lowest"),
    Example("4d6dh1, 4d6ph1, 4d6-H, 4d6 drop highest", "drop the highest"),
    Example("1d20+5 adv, d20 dis", "the better or the worse of two of that die"),
    Example("3d6*10, (2d6+6)*5", "arithmetic"),
    Example("4d6r1kh3, 3d6rr1", "each 1 is rolled again once, or until it is no 1"),
    Example("1d6!", "the highest face is rolled again and added"),
    Example("6#3d6", "six rolls, in the dice roller only"),
)


def part(rules: HouseRules) -> Part:
    making = (_approval(), _undoing(), _dice(rules), _checks(rules), _effects(rules), _tables(), _events())
    topics = (*making, _in_play(rules), _death(), _others())
    return Part("common", "Every method", "Dice, checks, events, and what the GM may do. Halves round down.", topics)


def _approval() -> Topic:
    return topic(
        "approval",
        "From draft to play",
        rule("You have one character in progress in each campaign. Protégés, and a GM’s own, are not counted."),
        rule("The last step submits it. The GM then approves it, rejects it, or returns it with a note."),
        rule("Until it is approved you may discard it. That counts as a rejection, and the GM still sees it."),
        rule("Your own words can be changed at any time, and never affect a number."),
        ruling("A retired or rejected character makes no requests."),
        steps=("submit", "review"),
    )


def _undoing() -> Topic:
    return topic(
        "undoing",
        "Back and rewind",
        rule("Back undoes your last choice or action. It never undoes a roll, a drawn event or a GM’s ruling."),
        ruling("Nor does it undo a secret choice, once its outcome is shown, or anything that a GM did for you."),
        rule(
            "The GM may rewind as far as the last approval or rejection, or the payment for the character itself. "
            "Undone steps stay in the journal."
        ),
        ruling("A rewind is itself a ruling, so Back stops at it. Pending requests lapse, and nothing is refunded."),
    )


def _dice(rules: HouseRules) -> Topic:
    dice = topic(
        "dice",
        "Dice",
        rule(WHO_ROLLS[rules.dice], "dice"),
        rule(f"A roll has at most {MAX_LENGTH} characters, {MAX_DICE} dice and {MAX_SIDES:,} sides."),
        rule("Case and spaces don’t matter. What could mean two things, such as 4d6H or 2d6 3, is refused."),
    )
    return replace(dice, examples=SPELLINGS)


def _checks(rules: HouseRules) -> Topic:
    return topic(
        "checks",
        "Checks",
        ruling(
            f"Roll {rules.check_dice}, and add an attribute’s modifier, the level of any skill that is named, and any "
            "bonuses. A total that reaches the difficulty succeeds.",
            "check_dice",
        ),
        ruling("Of several attributes the best counts. The highest and lowest rolls are nothing special."),
        ruling(f"A named skill that you lack takes {rules.untrained_penalty} off.", "untrained_penalty"),
        rule("A pack may change these numbers for its own game. Its part of these rules then says so."),
        rule(f"The difficulties are {listing([f'{word} {number}' for word, number in DIFFICULTIES.items()])}."),
        steps=("roll_event", "roll_check"),
    )


def _effects(rules: HouseRules) -> Topic:
    effects = topic(
        "effects",
        "Effects",
        rule("Packs and GMs write effects alike, and they apply in order. Case, accents and spacing don’t matter."),
        rule(f"A skill stops at level {rules.skill_cap}, and a score stays between 1 and 30.", "skill_cap"),
        rule("Skill levels, age, promotion and leave career belong to the lifepath."),
        steps=("gain", "roll_amount", "write"),
    )
    examples = (
        Example("Pilot +1, Pilot -1", "a skill rises (from untrained to 1) or falls (not below 0)"),
        Example("Streetwise 1", "a skill becomes that level, if it is untrained or lower"),
        Example("Strength +1, +1 Str", "an attribute changes"),
        Example("Pilot +1 or Gunnery +1", "the player chooses"),
        Example("Strength -1d6, Armour = 2", "an amount is rolled; a number is set"),
        Example("Health damage 1d6, Health heal 2", "what a pool has lost changes"),
        Example("check Wits 12+: promotion, if age >= 34: …", "the rest applies on a success, or if that holds"),
        Example("write: Why did you leave?", "you answer in your own words"),
        Example("die", "the character is dead, and only the GM can undo that"),
        Example("age +1", "years pass, never beyond the starting age"),
        Example("promotion, leave career", "as named"),
        Example(f"gear: Rope, {rules.money} +500", "to the character’s gear; money stops at 0"),
        Example("ally: …, contact: …, rival: …, enemy: …, note: …", "a line on the sheet"),
        Example("secret: …", "a line that only the character’s player and the GMs see"),
        Example("lose gear: Rope, lose ally: Old Tom", "one piece of gear, or one line of any kind, is removed"),
    )
    return replace(effects, examples=examples)


def _tables() -> Topic:
    return topic(
        "tables",
        "Tables",
        rule("A table is rolled on, or chosen from. A total past either end takes the row at that end."),
        rule("A row that needs something you lack cannot be chosen, but it can be rolled."),
        rule("In a shop you buy any rows that your money covers in all."),
        rule("“Roll on” takes every roll until you have something to decide."),
        steps=("roll_table", "choose_row", "pick_rows", "shop"),
    )


def _events() -> Topic:
    return topic(
        "events",
        "Events",
        rule("An event has narration, effects that apply as it begins, and perhaps choices, which may need a check."),
        rule("In an open event you and the GM play it out in words. The GM calls for checks, and closes it."),
        rule("Once the attributes are assigned, the GM may play one at any time. Your step is then asked afresh."),
        rule("An event played during another finishes first. None may be under way at an approval or a return."),
        ruling("An event is refused whole if any branch needs an attribute or an age that you do not have yet."),
        ruling("A draw picks one of the decks that fit, and then an event in it. No title comes twice in one life."),
        ruling(
            "A prepared event plays at the next GM moment, whatever the house rules say. Withdrawing it, or an "
            "automatic one, lets the moment pass, unless it is one at which players wait. A prepared event that is "
            "withdrawn or rewound is prepared again, for the next moment."
        ),
        ruling("An open event is never drawn automatically, since no GM may be there to close it."),
        steps=("event_choice", "event_open"),
    )


def _in_play(rules: HouseRules) -> Topic:
    return topic(
        "play",
        "In play",
        rule("An approved character takes damage, heals, rests, keeps its gear and money, and rolls from its sheet."),
        rule("Each action is in the journal, with who did it. None is part of the life story."),
        rule(UPKEEP[rules.upkeep], "upkeep"),
        rule("You can give gear or money to another character or to the hold. Back never undoes a give or a take."),
        ruling("Both characters must be approved. Back also stops at what you were given."),
        ruling(
            "A rewind of either half of a give or a take moves the thing back. It is refused if the other side no "
            "longer has it."
        ),
        ruling(f"A character, or the hold, can be given up to {limits.GEAR:,} pieces of gear."),
        ruling("An attribute is rolled with its modifier, and an untrained skill with its penalty."),
    )


def _death() -> Topic:
    return topic(
        "death",
        "Death",
        rule("The dead keep their sheet and story. They cannot act or come to a later game, and their requests lapse."),
        rule("A draft’s death gives back the free roll, but no SPE. An approved character’s levels still count."),
        rule("When a mentor dies, sharing ends, and the protégé keeps what it has."),
        ruling("The GM can rewind a death. Sharing then goes on, unless the protégé has come to a game meanwhile."),
    )


def _others() -> Topic:
    return topic(
        "others",
        "NPCs, imports and hidden content",
        ruling("An NPC is approved as it is made, and its events are drawn. It gets 20 lives to reach a career."),
        ruling("Everyone reads the ledger, so a hidden NPC cannot be at a game, earn or spend."),
        ruling(
            "An NPC that is handed to you costs nothing, leaves your free roll alone, and counts towards your levels."
        ),
        ruling(
            "Only a submitted, approved or retired character can be imported, and it stays so. An event under way "
            "ends where it stood, its XP is one opening entry, and no Back or rewind reaches behind the import."
        ),
        ruling(
            "It follows its new campaign’s house rules and pack. Where that pack is silent, the old one still holds."
        ),
        ruling(
            "What a GM hides in a pack is not offered or dealt. Whoever has it keeps it, and an effect or origin may "
            "still give it. In a hidden career or assignment you finish the term and leave. A promotion passes over "
            "a hidden rank, and a hidden mishap is left off the die."
        ),
    )
