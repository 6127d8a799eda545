"""Each export as a file, for pages and the API alike."""

import json
from dataclasses import dataclass
from functools import partial

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns.errors import NotFoundError
from campaigns.heavy import work
from campaigns.models import Membership
from characters.dossier import Dossier
from characters.exports import archive, cover, document, foundry, pdf, text
from characters.journal.reading import JournalRecord
from characters.party.crew import Crew
from characters.party.roster import Party
from rules.notation.errors import RuleError
from rules.notation.words import listing, quoted

PDF, JSON = "application/pdf", "application/json"


@dataclass(frozen=True)
class TextFormat:
    label: str
    dialect: text.Dialect
    suffix: str
    media_type: str


TEXT_FORMATS = {
    "markdown": TextFormat("Markdown", text.MARKDOWN, "md", "text/markdown; charset=utf-8"),
    "bbcode": TextFormat("Forum BBCode", text.BBCODE, "txt", "text/plain; charset=utf-8"),
}
FORMATS = ("pdf", *TEXT_FORMATS, "json", "foundry")


@dataclass(frozen=True)
class File:
    stem: str
    suffix: str
    media_type: str
    content: bytes

    def download(self) -> HttpResponse:
        name = f"{slugify(self.stem, allow_unicode=True) or 'character'}.{self.suffix}"
        disposition = content_disposition_header(as_attachment=True, filename=name)
        return HttpResponse(self.content, self.media_type, headers={"Content-Disposition": disposition})


def record_for(viewer: Membership, dossier: Dossier, secrets: str = "") -> JournalRecord:
    """With `secrets` as “no”, it is what any member would get, and so is safe to hand round."""
    if secrets not in ("", "yes", "no"):
        raise RuleError("“secrets” is yes or no.", field="secrets")
    return JournalRecord(dossier) if secrets == "no" else JournalRecord.for_viewer(viewer, dossier)


def of_character(record: JournalRecord, name: str, paper: str = "") -> File:
    stem = record.dossier.character.name
    if name == "json":
        return File(stem, "json", JSON, _json(archive.write(record)))
    told = document.of(record)
    if name == "pdf":
        return File(stem, "pdf", PDF, pdf.typeset([told], told.name, _paper(paper)))
    if name == "foundry":
        return File(stem, "foundry.json", JSON, _json(foundry.actor(told)))
    kind = text_format(name, FORMATS)
    return File(stem, kind.suffix, kind.media_type, kind.dialect.sheet(told).encode())


def of_entry(record: JournalRecord, number: int, name: str) -> File:
    kind = text_format(name)
    content = kind.dialect.passage(document.excerpt(record, number))
    return File(f"{record.dossier.character.name} {number}", kind.suffix, kind.media_type, content.encode())


def of_party(viewer: Membership, paper: str = "") -> File:
    return work.run_with_database(partial(_of_party, viewer.pk, _paper(paper)), seconds=pdf.MAX_SECONDS)


def _of_party(seat: int, paper: str) -> File:
    viewer = Membership.objects.get(pk=seat)
    campaign, records = viewer.campaign, [JournalRecord(each) for each in Crew(Party(viewer)).members]
    if not records:
        raise RuleError("Nobody has a character with attributes yet, so there is nothing to print.")
    told, front = [document.of(each) for each in records], cover.of(campaign, records)
    return File(campaign.name, "pdf", PDF, pdf.typeset(told, campaign.name, paper, front))


def text_format(name: str, offered: tuple[str, ...] = tuple(TEXT_FORMATS)) -> TextFormat:
    if name not in TEXT_FORMATS:
        raise NotFoundError(f"There is no format {quoted(name)} here. Choose {listing(offered, 'or')}.")
    return TEXT_FORMATS[name]


def _paper(typed: str) -> str:
    paper = typed.lower() or "a4"
    if paper not in pdf.PAPERS:
        raise RuleError(f"The paper is {listing(list(pdf.PAPERS), 'or')}.", field="paper")
    return paper


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, indent=1).encode()
