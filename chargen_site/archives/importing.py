"""Makes a new campaign from a file. Every row gets a new id, and can point only at the file's other rows."""

import shutil
from collections import defaultdict
from functools import partial, singledispatch
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any
from uuid import UUID, uuid4, uuid5
from zoneinfo import available_timezones

from django.db import IntegrityError
from django.db.models import Model

from campaigns import ledger
from campaigns.errors import TooLargeError
from campaigns.heavy import work
from campaigns.models import Campaign, LedgerEntry, Membership, Role, User, name_key, validate_username
from campaigns.seats.seating import MAX_MEMBERS
from characters import hold
from characters.models import Hold, Portrait
from characters.sheet import portraits
from chargen_site.archives import files, proving, shapes
from chargen_site.archives.contents import CARRIED, STATE, Table
from chargen_site.archives.rehearsing import rehearsal
from chargen_site.backups import rows
from chargen_site.backups.archive import MANIFEST, file_of
from chargen_site.services import require_opener
from packs.models import Pack
from rules.notation import limits
from rules.notation.errors import RuleError

MAX_SECONDS = 30 * 60


def import_campaign(user: User, upload: IO[bytes]) -> Membership:
    """The importer takes the seat of the GM who exported it."""
    require_opener(user)
    if files.CampaignFile(upload).manifest.rows.get(Campaign._meta.label_lower) != 1:
        raise RuleError(files.NOT_OURS)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "campaign.zip"
        with path.open("wb") as kept:
            upload.seek(0)
            shutil.copyfileobj(upload, kept)
        seat = work.run_with_database(partial(_import, User.objects.get(pk=user.pk), path), seconds=MAX_SECONDS)
    return Membership.objects.get(pk=seat)


def _import(user: User, path: Path) -> int:
    with path.open("rb") as upload:
        return _copy(user, files.CampaignFile(upload), path.with_suffix(".sqlite3")).pk


def _copy(user: User, file: files.CampaignFile, scratch: Path) -> Membership:
    counts, copier = {table.model: file.manifest.rows.get(table.label, 0) for table in CARRIED}, Copier()
    with rehearsal(counts, scratch, given=user):
        for table in CARRIED:
            for number, line in enumerate(file.lines(table), start=1):
                with files.blaming(f"{file_of(table.label)}, line {number}"):
                    copier.add(table, shapes.read(table, files.parse(line)))
        with files.blaming(MANIFEST):
            gm = Membership.objects.seated().get(pk=copier.new_id(Membership, file.manifest.gm))
        with files.blaming("The seats"):
            _seat(user, gm)
        proving.prove(gm)
    return gm


class Copier:
    def __init__(self) -> None:
        self.ids: defaultdict[object, dict[int, int]] = defaultdict(dict)
        self.namespace = uuid4()

    def add(self, table: Table, values: dict[str, Any]) -> None:
        old_id, ids = values.pop("id"), self.ids[table.model]
        if old_id in ids:
            raise RuleError("An earlier row has the same id.")
        row = table.model(**{table.fields[name].attname: self._moved(table, name, values[name]) for name in values})
        _complete(row)
        try:
            ids[old_id] = rows.add(row)
        except IntegrityError:
            raise RuleError("It repeats another row, or does not follow from those before it.") from None

    def new_id(self, model: object, old_id: int) -> int:
        if old_id not in self.ids[model]:
            raise RuleError("It points at a row that does not come before it in this file.")
        return self.ids[model][old_id]

    def _moved(self, table: Table, name: str, value: Any) -> Any:
        if value is not None and (model := table.fields[name].related_model):
            return self.new_id(model, value)
        if isinstance(value, UUID):
            # Rows find each other by it, and must not find those of the campaign that was exported.
            return uuid5(self.namespace, str(value))
        return self._with_new_revisions(value) if table.json.get(name) is STATE else value

    def _with_new_revisions(self, data: Any) -> Any:
        """A skill may be called “revision” too, so `proving` looks for those that are not this campaign's."""
        if isinstance(data, list):
            return [self._with_new_revisions(each) for each in data]
        if not isinstance(data, dict):
            return data
        moved = {key: self._with_new_revisions(each) for key, each in data.items()}
        if isinstance(revision := data.get("revision"), int):
            moved["revision"] = self.ids[Pack].get(revision, revision)
        return moved


@singledispatch
def _complete(row: Model) -> None:
    """Works out what a file is not trusted with."""


@_complete.register
def _(campaign: Campaign) -> None:
    campaign.time_zone = campaign.time_zone if campaign.time_zone in available_timezones() else ""


@_complete.register
def _(entry: LedgerEntry) -> None:
    ledger.require_sound(entry.currency, entry.amount, entry.character_id)
    entry.account = ledger.account_of(entry.currency, entry.player_id, entry.character_id)


@_complete.register
def _(portrait: Portrait) -> None:
    portrait.jpeg = portraits.redrawn(bytes(portrait.jpeg))


@_complete.register
def _(shared: Hold) -> None:
    if shared.jpeg:
        shared.jpeg, shared.picture_key = hold.drawn(bytes(shared.jpeg))


def _seat(user: User, gm: Membership) -> None:
    """The other seats wait as players, since a seat with no account cannot be a GM's."""
    others = gm.campaign.memberships.exclude(pk=gm.pk)
    if others.seated().count() >= MAX_MEMBERS:
        raise TooLargeError(f"This campaign is too large: the limit is {MAX_MEMBERS} members.")
    others.update(role=Role.PLAYER)
    gm.user, gm.name, gm.role = user, "", Role.GM
    gm.save()
    for name in others.values_list("name", flat=True):
        validate_username(name or " ")
    seats = list(others.seated())
    taken = {name_key(seat.name) for seat in seats}
    if len(taken) < len(seats):
        raise RuleError("Two of them have the same name.")
    for seat in seats:
        if name_key(seat.name) == user.name_key:
            numbered = (f"{seat.name[: limits.NAME - 4]} {number}" for number in count(2))
            seat.name = next(name for name in numbered if name_key(name) not in taken)
            seat.save()
