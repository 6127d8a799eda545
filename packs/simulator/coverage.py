"""Lays what came up in the lives beside all that the pack holds."""

from collections import defaultdict
from collections.abc import Iterator

from packs.simulator import marks, parts
from packs.simulator.census import Census
from packs.simulator.marks import Mark
from packs.simulator.parts import Part
from packs.simulator.reach import Reach
from packs.simulator.report import Frequency, Group, GroupKind, Missing
from rules.core.turn import AnySetting
from rules.lifepath.pack import Assignment
from rules.notation.effects import show


class Coverage:
    def __init__(self, census: Census, setting: AnySetting, *, has_events: bool) -> None:
        self.census, self.money, self.has_events = census, setting.game.money, has_events
        self.whole = parts.whole(setting.pack, setting.method)
        self.reach = Reach(self.whole, setting)

    def groups(self) -> list[Group]:
        """In the pack's order. Options that no list of the pack holds, such as the two sides of an `or`, come last."""
        names: defaultdict[tuple[GroupKind, str], dict[Mark, str]] = defaultdict(dict)
        for part in filter(self._is_counted, self.whole.walk()):
            if part.mark:
                names[part.kind, part.group].setdefault(part.mark, self._name(part))
        for mark in sorted(self.census.times):
            kind, title, name = mark
            if kind == marks.OPTION:
                names["options", title].setdefault(mark, show(name, self.money))
        return [
            Group(kind=kind, title=title, entries=[self._frequency(mark, name) for mark, name in named.items()])
            for (kind, title), named in names.items()
        ]

    def unreachable(self) -> list[Missing]:
        never = ((part, why) for part, why in self.reach.never() if self._is_counted(part) and not self._is_held(part))
        return _once_each(
            Missing(kind=part.kind, group=part.group, name=self._name(part), why=why) for part, why in never
        )

    def unseen(self) -> list[Missing]:
        return _once_each(
            Missing(kind=part.kind, group=part.group, name=self._name(part)) for part in self._unseen(self.whole)
        )

    def _unseen(self, parent: Part) -> Iterator[Part]:
        """The outermost parts that did not come up, though nothing proves that they cannot."""
        for part in parent.parts:
            if part in self.reach.reached and self._is_counted(part):
                yield from self._unseen(part) if self._came_up(part) else [part]

    def _came_up(self, part: Part) -> bool:
        """Decks may share an event, so one that came up tells nothing of the place whose deck it is."""
        if part.mark in self.census.times or self._is_held(part):
            return True
        return any(inner.kind != "events" and self._came_up(inner) for inner in part.parts)

    def _is_held(self, part: Part) -> bool:
        """An option may be had without being chosen: an origin brings an ability, and an effect joins a career."""
        return part.kind == "options" and not isinstance(part.content, Assignment) and part.name in self.census.held

    def _is_counted(self, part: Part) -> bool:
        return self.has_events or part.kind != "events"

    def _name(self, part: Part) -> str:
        return show(part.name, self.money) if part.name == ", ".join(part.effects) else part.name

    def _frequency(self, mark: Mark, name: str) -> Frequency:
        return Frequency(name=name, times=self.census.times[mark], lives=self.census.lives[mark])


def _once_each(missing: Iterator[Missing]) -> list[Missing]:
    return list({(each.kind, each.group, each.name): each for each in missing}.values())
