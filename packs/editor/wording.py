"""What the editor calls each key, and says about it. A key that is not here is shown by its own name."""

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
    "on_sheet": "List what is taken on the sheet",
    "gains": "Rows of one effect each",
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
}
CHOICES = {"": "—", "term": "After a term", "accepted": "After an acceptance", "refused": "After a refusal"}


def label(key: str) -> str:
    return LABELS.get(key) or key.replace("_", " ").capitalize()
