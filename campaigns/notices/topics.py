"""What a pulse can name. A live part lists those that it shows in `data-shows`."""

from collections.abc import Mapping, Set

EVERYTHING = "everything"
NAMES = "names"
"""What some character is called, or whether it is still a draft."""
LIVES = "lives"
"""The years and events of some character's life."""
HOLD = "hold"
YOU = "you"
"""Something of the listener's own, such as their notices or whose turn it is."""
_PERSON = "person:"

News = Mapping[str, int]
"""Each topic, with the campaign's count of changes when it last changed, or 0 if that is not known."""


def character(character_id: int) -> str:
    return f"character:{character_id}"


def person(user_id: int | None) -> str:
    """It reaches only that person, and as `YOU`."""
    return f"{_PERSON}{user_id}"


def concerns(user_id: int | None, shows: Set[str], news: News) -> bool:
    """Whether a page that shows only these topics needs the pulse at all."""
    return EVERYTHING in news or person(user_id) in news or not shows.isdisjoint(news)


def heard_by(user_id: int | None, news: News) -> News:
    if EVERYTHING in news:
        return {EVERYTHING: 0}
    heard = {topic: changes for topic, changes in news.items() if not topic.startswith(_PERSON)}
    return heard | ({YOU: news[person(user_id)]} if person(user_id) in news else {})
