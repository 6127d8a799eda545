"""The story's own sentences, for whatever a pack gives no words. They speak to the player, in the present, as packs do.

A pack's names may be bodies (Navy) or trades (Drifter), so each sentence is built to take either.
"""

import re
from collections.abc import Sequence

from rules.notation.words import listing, quoted, spelt

DIPLOMA = "You graduate."
HONOURS = "You graduate with honours."
NO_DIPLOMA = "You leave without graduating."
NO_TERM = "It is over before it has begun."
MISHAP = "It ends badly."
AT_LAST = "You try again, and this time they have room for you."
DEATH = "You do not survive it."

YOU = re.compile(r"\byou(rs?|rself)?\b", re.IGNORECASE)
ORDINALS = {2: "a second", 3: "a third", 4: "a fourth", 5: "a fifth"}
BEGIN_NO_DEED = frozenset({
    "a", "an", "the", "this", "that", "these", "those", "my", "your", "his", "her", "its", "our", "their",
    "i", "you", "he", "she", "it", "we", "they", "yes", "no", "not", "neither", "both", "nothing", "don't", "don’t",
    "in", "on", "at", "by", "with", "for", "to", "of", "one", "two", "three",
})  # fmt: skip


def choosing(label: str, who: str = "") -> str:
    """A label answers “What do you do?”, and so is nearly always a deed. One that may not be is quoted.

    So is one that says “you”, if it was someone else who chose.
    """
    deed, chooses = label.rstrip("."), f"{who} chooses" if who else "You choose"
    first, _, rest = deed.partition(" ")
    is_a_deed = rest and first.isalpha() and first.istitle() and first.lower() not in BEGIN_NO_DEED
    if is_a_deed and deed[-1] not in "?!" and not (who and YOU.search(deed)):
        return f"{chooses} to {first.lower()} {rest}."
    return f"{chooses} {quoted(deed)}."


def naming(other: str, event: str, how: str) -> str:
    return f"{other} has a part in “{event}”. As you tell it: “{how}”"


def being_named(other: str, event: str, how: str) -> str:
    return f"You have a part in “{event}”. As {other} tells it: “{how}”"


def growing_up(skills: Sequence[str]) -> str:
    return f"By the time you are grown, you know a little about {listing(skills)}." if skills else "You grow up."


def focusing(attribute: str, years: int, earlier: int) -> str:
    """`earlier` counts the times that this attribute has been worked on."""
    time = f"{spelt(years)} year{'s' * (years != 1)}"
    if not earlier:
        return f"You set {time} aside to work on your {attribute}."
    more = f"{spelt(years)} more years" if years != 1 else "another year"
    return f"It is not enough, and you give it {more}." if earlier == 1 else f"Your {attribute} takes {more}."


def refused(place: str, *, again: bool, in_a_row: int) -> str:
    """`in_a_row` counts the refusals just before this one."""
    if again:
        ways = ("You try for the {} life once more, and the answer is the same.", "The {} life is still not for you.")
    elif in_a_row:
        ways = ("Next you think of the {} life, and are turned away too.", "You do no better with the {} life.")
    else:
        return f"You set your heart on the {_bare(place)} life. The answer is no."
    return ways[max(in_a_row - 1, 0) // 2 % len(ways)].format(_bare(place))


def accepted(place: str, *, at_last: bool, earlier: int) -> str:
    """`earlier` counts the acceptances that the story has told."""
    if at_last:
        return f"You try for the {_bare(place)} life again, and this time the answer is yes."
    ways = (
        "You try for the {} life, and the answer is yes.",
        "A door opens on the {} life, and you go through it.",
        "You ask about the {} life, and are told when to start.",
    )
    return ways[earlier % len(ways)].format(_bare(place))


def leaving(career: str, earlier: int) -> str:
    """`earlier` counts the terms that the story has told."""
    ways = ("It is time for a change.", "You have had enough of the {} life.", "You put the {} years behind you.")
    return ways[earlier % len(ways)].format(_bare(career))


def turning(earlier: int) -> str:
    """Leads from a term's event to its mishap. `earlier` counts the endings that the story has told."""
    ways = ("Then your luck runs out.", "It does not last.", "Trouble finds you again.")
    return ways[earlier % len(ways)]


def enrolling(school: str) -> str:
    return f"You take your place at {school}."


def entering(career: str, assignment: str = "") -> str:
    life = f"You take up the {_bare(career)} life"
    return f"{life}, and your first assignment is {assignment}." if assignment else f"{life}."


def returning(career: str, term: int) -> str:
    return f"You go back to the {_bare(career)} life for {_ordinal(term)} term."


def staying(term: int) -> str:
    ways = ("You keep at it for {} term.", "You see {} term through.", "The years run on into {} term.")
    return ways[(term - 2) % len(ways)].format(_ordinal(term))


def moving(assignment: str) -> str:
    return f"This time your assignment is {assignment}."


def rising(rank: str, earlier: int) -> str:
    """`earlier` counts the promotions that the story has told."""
    ways = ("In time you rise to {}.", "Before long they are calling you {}.", "The work earns you a promotion, to {}.")
    return ways[earlier % len(ways)].format(rank)


def beginning(age: int) -> str:
    return f"You are {age} when the adventure begins."


def ending(cause: str) -> str:
    return f"Here your story ends. {cause}".strip()


def _ordinal(number: int) -> str:
    return ORDINALS.get(number, "yet another")


def _bare(name: str) -> str:
    return name.removeprefix("The ")
