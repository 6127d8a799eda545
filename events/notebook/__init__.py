"""The GM's notebook: free notes, and the lines that are gathered from play."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.access import require_gm
from campaigns.errors import NotFoundError
from campaigns.locking import lock
from campaigns.models import Membership
from characters.dossier import Dossier
from characters.models import Character
from events.models import GmNote, UsedLine
from events.notebook.gathering import Gathered, gather
from rules.notation import limits
from rules.notation.words import whole_number


@dataclass(frozen=True)
class Page:
    """All that the notebook has on one character."""

    character: Character
    notes: str
    lines: list[Gathered]


@dataclass(frozen=True)
class Notebook:
    gm: Membership

    def __post_init__(self) -> None:
        require_gm(self.gm)

    @cached_property
    def dossiers(self) -> list[Dossier]:
        return Dossier.open_all(self.gm.campaign.characters.select_related("player__user"))

    @cached_property
    def lines(self) -> list[Gathered]:
        """A character that was rejected or discarded never came into play."""
        return gather([each for each in self.dossiers if each.character.status != "rejected"])

    @cached_property
    def notes(self) -> dict[int | None, str]:
        """By character. Those on the campaign are under None."""
        return dict(GmNote.objects.filter(campaign=self.gm.campaign_id).values_list("character", "text"))

    @property
    def on_the_campaign(self) -> str:
        return self.notes.get(None, "")

    @property
    def pages(self) -> list[Page]:
        """The players' characters first, and those that have left the table last."""
        lines = defaultdict(list)
        for line in self.lines:
            lines[line.character.pk].append(line)
        characters = sorted((each.character for each in self.dossiers), key=lambda each: (each.is_gone, each.is_npc))
        pages = (Page(each, self.notes.get(each.pk, ""), lines[each.pk]) for each in characters)
        return [page for page in pages if page.notes or page.character.status != "rejected"]


def notes_on(gm: Membership, character: Character | None) -> str:
    note = GmNote.objects.filter(campaign=require_gm(gm).campaign_id, character=character).first()
    return note.text if note else ""


def write(gm: Membership, character: Character | None, text: str) -> None:
    """With no character, the notes are on the campaign."""
    with lock(require_gm(gm).campaign_id):
        GmNote.objects.update_or_create(
            campaign_id=gm.campaign_id, character=character, defaults={"text": limits.clean_text(text)}
        )


def tick(gm: Membership, line_id: str, *, used: bool) -> Gathered:
    with lock(require_gm(gm).campaign_id):
        whose = gm.campaign.characters.filter(pk=whole_number(line_id.partition("-")[0]) or 0)
        line = next((each for each in gather(Dossier.open_all(whose)) if each.id == line_id), None)
        if line is None:
            raise NotFoundError("The notebook has no such line. It may have been removed from the sheet.")
        if used:
            UsedLine.objects.get_or_create(character=line.character, key=line.key)
        else:
            UsedLine.objects.filter(character=line.character, key=line.key).delete()
        return replace(line, used=used)
