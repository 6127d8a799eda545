"""A pack's `steps`, and its hooks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.common.gains import Effects
from rules.core.state import State
from rules.core.steps import AnyStep, Happening
from rules.core.turn import AnySetting, AnyTurn
from rules.schema.content import offered
from rules.schema.tables import Chapter

UNTITLED = "Details"
FIRST = "Beginnings"


@dataclass(frozen=True)
class OpenChapter(Happening[Any, Any]):
    name = "open_chapter"
    title: str

    def happen(self, turn: AnyTurn) -> None:
        turn.say("chapter", self.title, self.title)


@dataclass(frozen=True)
class CloseChapter(Happening[Any, Any]):
    """The steps before it stand under its title, and under the GM's words."""

    name = "close_chapter"
    title: str
    text: str = ""

    @property
    def heading(self) -> str:
        return self.title


def chapter(title: str, effects: tuple[str, ...], text: str = "") -> tuple[AnyStep, ...]:
    return (OpenChapter(title), Effects(effects, title), CloseChapter(title, text)) if effects else ()


def _joined(setting: AnySetting) -> list[Chapter]:
    """Bare effects that follow each other are one chapter."""
    chapters: list[Chapter] = []
    for entry in offered(setting.pack.steps):
        if chapters and not (entry.title or entry.text or chapters[-1].title):
            chapters[-1] = chapters[-1].model_copy(update={"effects": chapters[-1].effects + entry.effects})
        else:
            chapters.append(entry)
    return chapters


def pack_steps(setting: AnySetting) -> list[AnyStep]:
    return [step for entry in _joined(setting) for step in chapter(entry.title or UNTITLED, entry.effects, entry.text)]


def with_the_packs(own: Sequence[str], before: str, state: State, setting: AnySetting) -> list[str]:
    """A method's chapters with the pack's own, and with any that this character is in and the pack has dropped."""
    titles = [entry.title or UNTITLED for entry in offered(setting.pack.steps)]
    first = [FIRST] if getattr(setting.pack.game, "first", ()) else []
    place = own.index(before)
    listed = [*first, *own[:place], *titles, *own[place:-1]]
    under_way = [step.heading for step in state.queue if isinstance(step, CloseChapter)]
    return list(dict.fromkeys([*listed, *under_way, own[-1]]))


def words_above(state: State) -> str:
    step = next((step for step in state.queue if step.heading), None)
    return step.text if isinstance(step, CloseChapter) else ""
