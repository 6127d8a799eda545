from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import Field

from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold, quoted
from rules.schema import names, problems
from rules.schema.content import Content, Distinct, Many, Name, Named, Text, Whole, all_names, find
from rules.schema.flaws import Draft, Flaw, shared_names
from rules.schema.game import Game
from rules.schema.house_rules import BaseHouseRules
from rules.schema.keeping import kept_with_it
from rules.schema.tables import Chapter, Table

NAMED_IN_EFFECTS = ("skills", "tables", "careers")


class Pack(Content):
    """A method's content."""

    has_years: ClassVar[bool] = False
    has_skill_levels: ClassVar[bool] = False

    format: Annotated[Whole, Field(ge=1, le=1)] = 1
    method: str
    name: Name = "Untitled pack"
    text: Text = ""
    game: Game = Game()
    steps: Annotated[Many[Chapter], Field(max_length=100)] = ()
    tables: Distinct[Table] = ()

    def __hash__(self) -> int:
        """Quick, since what is worked out from a pack is cached under it."""
        return id(self)

    @classmethod
    def game_type(cls) -> type[Game]:
        return cast(type[Game], cls.model_fields["game"].annotation)

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        why = "Skills and figures are named in the same effects, so their names must differ."
        yield from shared_names([draft.inside("game").entries("figures"), draft.entries("skills")], why)

    @classmethod
    def read(cls, data: object, rules: BaseHouseRules, warnings: list[str] | None = None) -> Self:
        """Checks a pack as a person wrote it. Its names are read first, because the rest is checked against them."""
        game, vocabulary = cls.names_in(data, rules)
        pack = problems.read(cls, data, vocabulary, warnings)
        if warnings is not None:
            both = (quoted(figure.name) for figure in game.figures if vocabulary.is_skill(figure.name))
            warnings += (f"{name} is both a skill and a usual figure. In effects it means the skill." for name in both)
        return pack

    @classmethod
    def names_in(cls, data: object, rules: BaseHouseRules) -> tuple[Game, Vocabulary]:
        """Those of a pack that may not be sound, with as much of its game as they need."""
        draft, kind = Draft(data), cls.game_type()
        game = names.sound_game(kind, draft.inside("game"), kind.from_house_rules(rules))
        lists = {key: names.sound_names(draft.entries(key)) for key in NAMED_IN_EFFECTS if key in cls.model_fields}
        return game, cls.vocabulary_from([game], lists, lambda: data)

    @classmethod
    def vocabulary_from(
        cls, games: Sequence[Game], lists: Mapping[str, Sequence[Named]], content: Callable[[], object] = tuple
    ) -> Vocabulary:
        skills, tables, careers = (lists.get(key, ()) for key in NAMED_IN_EFFECTS)
        return names.vocabulary(
            games,
            skills=skills,
            tables=tables,
            careers=careers,
            content=content,
            lifepath=cls.has_years,
            skill_levels=cls.has_skill_levels,
        )

    def vocabulary(self, *games: Game) -> Vocabulary:
        return _vocabulary(self, *games)

    def succeeding(self, previous: Self) -> Self:
        """This pack, remembering the names that `previous` remembered, so that a second rename loses no one."""
        return self.model_copy(update=_inherited(self, previous))


@kept_with_it
def _vocabulary(pack: Pack, *games: Game) -> Vocabulary:
    lists = {key: getattr(pack, key, ()) for key in NAMED_IN_EFFECTS}
    return pack.vocabulary_from(games, lists, partial(pack.model_dump, exclude_defaults=True))


def _inherited(parent: Content, previous: Content) -> dict[str, Any]:
    return {
        key: tuple(_heir(thing, things, getattr(previous, key)) for thing in things)
        for key, things in parent
        if isinstance(things, tuple) and things and isinstance(things[0], Named)
    }


def _heir(thing: Named, siblings: tuple[Named, ...], before: tuple[Named, ...]) -> Named:
    was = next(filter(None, (find(before, name) for name in (thing.name, *thing.formerly))), None)
    if was is None:
        return thing
    # An old name that now names two things belongs to the one that was listed as its heir, or else to neither.
    heirs = [each for each in siblings if any(find([was], name) for name in (each.name, *each.formerly))]
    taken = set(map(fold, all_names(siblings)))
    remembered = [name for name in all_names([was]) if fold(name) not in taken] if len(heirs) == 1 else []
    return thing.model_copy(update={"formerly": (*thing.formerly, *remembered), **_inherited(thing, was)})
