"""Brings a character in from its JSON file."""

from functools import partial
from typing import Any

from pydantic import BaseModel, create_model

from campaigns import ledger
from campaigns.access import require_gm
from campaigns.locking import changing
from campaigns.models import Currency, Membership
from characters import journal
from characters.dossier import Dossier
from characters.exports import archive
from characters.exports.archive import JournalEntry
from characters.models import Character, Portrait, Side, Step, Term
from characters.sheet import portraits
from characters.wizard import starting
from rules import snapshots
from rules.common import rulings
from rules.core.method import AnyMethod
from rules.core.state import State
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.schema import problems

NOBODY = "Automatic"


class Saved(BaseModel):
    format: int


def import_character(gm: Membership, player: Membership, data: object) -> Dossier:
    """It costs nothing, and has no bearing on the free roll. No Back or rewind reaches into its old journal."""
    require_gm(gm)
    file = archive.read(data)
    jpeg = portraits.redrawn(file.portrait) if file.portrait else b""
    with changing(gm.campaign_id) as campaign:
        method = starting.allowed_method(campaign, file.method)
        state = _state(method, file.state, file.game)
        character = starting.create(campaign, player, method, state, is_counted=False, is_imported=True)
        character.write(file.texts | {"name": limits.clean_name(file.texts["name"])})
        character.private_notes = file.private_notes
        character.awaits = Side.GM if state.front else ""
        _copy_journal(character, file.journal)
        if jpeg:
            Portrait.objects.create(character=character, jpeg=jpeg)
        if file.xp:
            cause = ledger.Cause.OPENING
            ledger.post(player, Currency.XP, file.xp, "Imported", cause=cause, actor=gm, character_id=character.pk)
        return journal.rule(gm, Dossier.open(character), "import", rulings.note_import)


def _state(method: AnyMethod, data: dict[str, Any], game: dict[str, Any]) -> State:
    if problems.read(Saved, data).format > snapshots.FORMAT:
        raise RuleError(archive.TOO_NEW)
    game_holder = create_model("GameHolder", game=(method.state_type.game_type, ...))
    kept = dict(problems.read(game_holder, {"game": game}))["game"].kept()
    holder = create_model("Holder", state=(method.state_type, ...))
    state: State = dict(problems.read(holder, {"state": data | {"queue": (), "game": ""}}))["state"]
    archive.check_sizes(snapshots.dump(state), "state")
    arrived: State = method.arriving(state.changed({"game": kept}))
    return arrived


def _copy_journal(character: Character, entries: list[JournalEntry]) -> None:
    steps = Step.objects.bulk_create(map(partial(_step, character), entries))
    Term.objects.bulk_create(
        Term(step=step, **snapshots.to_json(span))
        for step, entry in zip(steps, entries, strict=True)
        for span in entry.years
    )


def _step(character: Character, entry: JournalEntry) -> Step:
    return Step(
        character=character,
        number=entry.number,
        name=entry.step,
        former_actor=entry.actor or NOBODY,
        by_gm=entry.by_gm,
        line_data=[snapshots.to_json(line, exclude_defaults=True) for line in entry.lines],
        throw_data=[snapshots.to_json(throw) for throw in entry.throws] or None,
        event=entry.event,
        state_before={},
        is_final=True,
        undone=entry.undone,
        created_at=entry.created_at,
    )
