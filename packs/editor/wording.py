"""What the editor calls each key, and says about it. A key that is not here is shown by its own name.

One that means something else in one model is listed with that model's name, as `Figure.shown`.
"""

from collections.abc import Mapping

from packs.forms import EFFECTS_HELP

LABELS = {
    "gm_note": "GM's note",
    "label": "Choice",
    "story": "In the story",
    "when": "It fits",
    "entry": "Effects on entry",
    "graduate": "Effects for a graduate",
    "honours": "Effects of honours",
    "application": "Application check",
    "graduation": "Graduation check",
    "risk": "Risk check",
    "promotion": "Promotion check",
    "success": "On a success",
    "failure": "On a failure",
    "open": "Open: it is played out in words, and the GM closes it",
    "secret": "Keep its outcomes secret until it is chosen",
    "item": "Item-based",
    "first": "Always +1 to",
    "second": "Then +1 to",
    "formerly": "Former names",
    "each_term": "Effects in each term",
    "after_term": "Effects after each term",
    "on_refusal": "Effects of a refusal",
    "on_leave": "Effects on leaving",
    "each_level": "Effects at each level",
    "term_years": "Years in a term",
    "on_sheet": "Show on the sheet",
    "gains": "Rows of one effect each",
    "short": "Short name",
    "pool": "Pool",
    "rests": "A rest refills it",
    "shown": "Players see it",
    "upbringing": "Of the upbringing: it leaves the sheet at approval",
    "focus_years": "Years of focus for +1",
    "scores": "How scores are got",
    "upbringing_scores": "Scores of the upbringing",
    "assign": "The rolls go",
    "fixed": "Fixed scores",
    "roll_under": "Checks roll under",
    "gear": "Starting gear",
    "gear_title": "Heading for gear",
    "look": "Look of the sheet",
    "fields": "More questions, asked with the name",
    "levels": "XP for each level",
    "counts": "How many",
    "max_terms": "Most terms",
    "max_weaknesses": "Most weaknesses",
    "start_age": "Age when the adventure begins",
    "refusal_years": "Years that a refusal costs",
    "mishap_years": "Most years of a term with a mishap",
    "last": "Effects at the very end",
    "Game.first": "Effects before the scores",
    "Attribute.dice": "Its own dice",
    "Table.secret": "Secret: players see only the row that they get",
}
HINTS = {
    "effects": EFFECTS_HELP,
    "entry": EFFECTS_HELP,
    "training": "One effect on each line, such as Wits +1. The player picks one for every two years.",
    "gm_note": "Only GMs ever see this.",
    "story": "The sentence by which the life story tells it, such as “You take the broom.”",
    "risk": "A failure brings one of the career's mishaps. Leave it empty for a safe posting.",
    "promotion": "A success gives the next rank.",
    "honours_margin": "By how much the graduation check must succeed for honours.",
    "application_bonus": "One career on each line, with what a graduate adds when applying: Navy +2.",
    "second": "Tick two for the player to choose between.",
    "formerly": "Characters follow these to the new name. One on each line.",
    "occupations": "Examples, one on each line.",
    "ranks": "Lowest first. Everyone starts at the first.",
    "mishaps": "One is rolled when a risk check fails.",
    "events": "Dealt at GM moments.",
    "requires": "A formula that must hold, such as Strength 9+. Leave it empty for anyone.",
    "dice": "Such as 2d6 + mod(Wits). Left empty, the die has a side for each row.",
    "roll": "Only in a table with dice: 7, 2-4, 8+ or 0 or less.",
    "steps": "The pack's own steps, in order. Each has effects, such as choose Class.",
    "tables": "Effects roll on these, or let the player choose from them.",
    "bonuses": "Changes that last while the character has it, one on each line: Strength +1.",
    "attributes": "A new name is followed through the whole pack.",
    "figures": "Numbers worked out from a formula. A pool, such as hit points, can be damaged and healed.",
    "array": "One score for each attribute: 15, 12, 10, 8.",
    "fixed": "One attribute on each line: Strength: 8.",
    "costs": "One score on each line, with its cost: 9: 1.",
    "swaps": "How many pairs of scores a player may then swap.",
    "range": "The least and the greatest score: 3, 18.",
    "modifier": "A formula of score, or lines such as 3-5: -2, or none.",
    "check_dice": "Such as 1d20 or 2d6.",
    "roll_under": "A check succeeds when the dice show at most the score.",
    "difficulties": "One word on each line, with its number: easy: 5.",
    "levels": "For level 2, 3 and so on: 1000, 2500, 5000.",
    "counts": "Each is a formula. A step whose count is 0 is not asked.",
    "start_age": "Dice, or choice to let the player stop.",
    "max_terms": "Only where the player chooses when to stop.",
    "school_ages": "The youngest and the oldest: 18, 23.",
    "mishap_years": "Left empty, such a term is as long as any.",
    "cost": "Its price, when the table is a shop.",
    "rows": "Effects roll on these, choose among them or sell them. The odds are the sample character's.",
    "assignments": "A player chooses one for each term.",
    "Game.mishaps": "For any career that has none of its own.",
    "Career.on_refusal": "They take the place of the game's. Write nothing, as a word, for none.",
    "Attribute.dice": "When scores are rolled in order.",
    "RolledScores.dice": "Such as 3d6, or 4d6H3 for the best three of four.",
    "Chapter.effects": "One on each line: choose Class, roll Omens, shop Market, any skill +1, write: Why?",
}
CHOICES = {
    "": "—",
    "term": "After a term",
    "accepted": "After an acceptance",
    "refused": "After a refusal",
    "any": "Where the player likes",
    "in order": "In order",
    "dossier": "A personnel file",
    "classic": "An old-school record sheet",
}
WAYS = {"dice": "Roll dice", "array": "Hand out an array", "fixed": "Fixed scores", "points": "Buy with points"}


def _worded(words: Mapping[str, str], key: str, model: type) -> str:
    names = (*(f"{kind.__name__}.{key}" for kind in model.__mro__), key)
    return next((words[name] for name in names if name in words), "")


def label(key: str, model: type = object) -> str:
    return _worded(LABELS, key, model) or key.replace("_", " ").capitalize()


def hint(key: str, model: type = object) -> str:
    return _worded(HINTS, key, model)
