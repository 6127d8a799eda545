"""A paste that is read and checked against the pack, so that a GM can see it before anything changes."""

from dataclasses import dataclass
from functools import cached_property

from packs.editor import pasting, services
from packs.editor.edits import Edit
from packs.editor.nodes import Listing, as_listing
from packs.editor.open_pack import OpenPack
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import listing, quoted, suggestion
from rules.schema.flaws import Location
from rules.schema.problems import InvalidContentError


@dataclass(frozen=True)
class Paste:
    pack: OpenPack
    path: str
    text: str
    add_skills: bool = False
    revision: int | None = None
    """The one that the GM was looking at, to which the path belongs."""

    @cached_property
    def target(self) -> Listing:
        return as_listing(self.pack.target(self.pack.tree(), Edit("paste", self.path), self.revision))

    @cached_property
    def reading(self) -> pasting.Reading:
        part, owner = self.target.part, self.target.owner.data
        return pasting.read(part, self.text, self.pack.vocabulary, owner, add_skills=self.add_skills)

    @property
    def edit(self) -> Edit:
        skills = tuple(self.reading.unknown_skills) if self.add_skills else ()
        return Edit("paste", self.target.path, text=self.text, entries=tuple(self.reading.entries), skills=skills)

    @cached_property
    def near_misses(self) -> list[str]:
        """A slip of the pen should not become a second skill."""
        known = self.pack.vocabulary.skills
        hints = ((name, suggestion(name, known)) for name in self.reading.unknown_skills[: limits.PROBLEMS])
        return [f"{quoted(name)} is not a skill in this pack.{hint}" for name, hint in hints if hint]

    @property
    def problems(self) -> list[str]:
        """What stops it from being added."""
        return self._trial[0]

    @property
    def warnings(self) -> list[str]:
        return [*self.reading.warnings, *self.near_misses, *self._trial[1]]

    @cached_property
    def _trial(self) -> tuple[list[str], list[str]]:
        if not self.reading.entries:
            return [f"No {self.target.part.noun} was found in this text."], []
        root, warnings = self.pack.tree(), list[str]()
        self.edit.make(root.at(self.target.path))
        try:
            self.pack.read(root, warnings)
        except InvalidContentError as invalid:
            return [*str(invalid).splitlines(), *self._advice], []
        return [], warnings

    @property
    def _advice(self) -> list[str]:
        unknown = [quoted(name) for name in self.reading.unknown_skills[: limits.PROBLEMS]]
        return [f"To add {listing(unknown)} as well, ask for unknown skills to be added."] * bool(
            unknown and not self.add_skills
        )

    def carry_out(self) -> Location:
        if self.problems:
            left_over = [] if self.reading.entries else self.reading.left_over[: limits.PROBLEMS]
            raise RuleError("\n".join([*self.problems, *map(str, left_over)]))
        return services.edit(self.pack, self.edit, self.pack.revision)
