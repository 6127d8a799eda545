"""What books and posts call each key of a pack."""

import re
from collections.abc import Container

from packs.editor.pasting.lines import Line, is_a_name

DICE = re.compile(
    r"(?<![\w+-])(?:[0-9]{0,2}d(?:[0-9]{1,4}|%)|[1-9]d)(?![\w%])(?: ?[-−+] ?[0-9]{1,3}(?!\w))?", re.IGNORECASE
)
ROLL_WORDS = ("roll", "die", "dice", "die roll", "dice roll", "#", "no", "nr", "number", "total")
ASIDE = re.compile(r"\s*\([^()]*\)$")
FILLER = re.compile(r"^(?:the|career) | (?:table|tables|list|check|roll|throw)$")

SHARED_TRAINING = ("service skills", "personal development", "common skills", "career skills", "general skills")
PROPERTIES = ("damage", "weight", "range", "type", "rarity", "quantity", "qty", "size", "value", "properties", "slots")
"""Columns that say more about a row, and so are not tables of their own."""
GEAR = re.compile(r"(?:starting |first |second )?(?:items?|gear|equipment|kit|possessions)(?: [a-z0-9])?")
"""Columns of the things that a row gives."""
NOUNS = ("name", "title", "item", "skill", "event", "mishap", "rank", "assignment", "language", "background", "origin")
SPELLINGS = {
    "name": "name, title, label, result, outcome, item, option, career, school",
    "text": "text, description, desc, details, detail, notes, note, summary, about, meaning, use, uses, what happens",
    "effects": "effects, effect, benefit, benefits, bonus, skill or bonus, skills and benefits, skill, skills, gain, "
    "gains, reward, consequence, penalty, result, outcome",
    "attribute": "attribute, attr, stat, ability, characteristic, key attribute, linked attribute",
    "requires": "requires, requirement, requirements, prerequisite, prerequisites",
    "cost": "cost, price",
    "application": "application, apply, qualification, qualifications, qualify, enlistment, enlist, admission, "
    "to join, to apply, to qualify, entry requirement, entrance",
    "entry": "entry, basic training, entry skills, starting skills, on entry, effects on entry, basic skills",
    "training": "training, skills, skill, skills and training, training and skills, assignment skills, "
    + ", ".join(SHARED_TRAINING),
    "risk": "risk, survival, survive, danger",
    "promotion": "promotion, advancement, advance",
    "term_years": "term, term years, term length, years in a term, years per term",
    "on_leave": "on leave, on leaving, effects on leaving",
    "on_refusal": "on refusal, if refused",
    "each_term": "each term, every term",
    "after_term": "after term, after each term",
    "years": "years, length, duration",
    "graduation": "graduation",
    "graduate": "graduate, graduates, graduation benefits, on graduation",
    "honours": "honours, honors, with honours, with honors",
    "honours_margin": "honours margin, honors margin",
    "ranks": "ranks, rank, ranks and benefits, ranks and bonuses, ranks and skills, rank titles",
    "mishaps": "mishaps, mishap",
    "events": "events, event",
    "assignments": "assignments, assignment, specialisations, specializations, specialisation, specialization, "
    "specialities, specialties, speciality, specialty, branches, branch, postings, progress",
    "first": "first, always",
    "second": "second, then",
    "rarity": "rarity",
    "when": "when",
    "gm_note": "gm note, gm's note, gm notes",
}
WORDS = {key: spellings.split(", ") for key, spellings in SPELLINGS.items()}


def tidied(label: str) -> str:
    label = DICE.sub("", ASIDE.sub("", label.rstrip(": ")[:200])).lower().replace("&", "and").replace("’", "'")
    return FILLER.sub("", " ".join(label.replace("_", " ").split()).strip(":.,-–— "))


def key_of(label: str, keys: Container[str]) -> str:
    word = tidied(label)
    return next((key for key, words in WORDS.items() if key in keys and word in words), "")


def heads_gear(label: str) -> bool:
    return bool(GEAR.fullmatch(tidied(label)))


def is_known(label: str) -> bool:
    return bool(key_of(label, WORDS)) or heads_rolls(label) or tidied(label) in PROPERTIES


def heads_rolls(label: str) -> bool:
    word = label.lower().strip(" .:")
    return word in ROLL_WORDS or (bool(DICE.search(word)) and DICE.sub("", word).strip(" ()") in ("", *ROLL_WORDS))


def labelled(line: Line, keys: Container[str]) -> tuple[str, str, str]:
    """The key that a line names, its label as typed, and its value. The key is empty if it names none."""
    if line.is_row:
        label, value = line.cells[0], ", ".join(filter(None, line.cells[1:]))
    else:
        label, colon, value = line.text.partition(":")
        if not (colon and key_of(label, keys)):
            label, value = line.named()
    key = key_of(label, keys) if is_a_name(label.rstrip(":")) and not line.roll else ""
    return key, label, value.strip()
