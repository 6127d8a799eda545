"""What a player does. Pages and the API both come through here."""

from collections.abc import Sequence
from contextlib import suppress

from campaigns import chance
from campaigns.models import Membership
from characters import journal
from characters.access import require_player_or_gm
from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.models import Character
from rules.common import rulings
from rules.core import answers, engine
from rules.core.prompts import RollPrompt
from rules.core.turn import RunawayError
from rules.notation.errors import RuleError

LONGEST_RUN = 50


def take_step(
    actor: Membership, character: Character, version: int, answer: object, faces: Sequence[int] = ()
) -> Dossier:
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        return _advance(dossier, actor, answer, faces)


def choose_and_roll(actor: Membership, character: Character, version: int, answer: object) -> Dossier:
    """Two steps in the journal, for one press of a button: an option that `rolls`, and its roll."""
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        dossier = _advance(dossier, actor, answer)
        return _advance(dossier, actor, None) if isinstance(dossier.prompt, RollPrompt) else dossier


def roll_on(actor: Membership, character: Character, version: int, faces: Sequence[int] = ()) -> Dossier:
    """Rolls until something else is asked. Each roll is an entry of its own, and only the first may be typed."""
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        if not _is_at_a_roll(dossier):
            raise RuleError("This step is not a roll, so there is nothing to roll on from.")
        dossier = _advance(dossier, actor, None, faces)
        # A roll that is refused ends the run, and those before it stand.
        with suppress(RunawayError):
            for _ in range(LONGEST_RUN - 1):
                if not _is_at_a_roll(dossier):
                    break
                dossier = _advance(dossier, actor, None)
        return dossier


def _is_at_a_roll(dossier: Dossier) -> bool:
    return bool(dossier.state.front and dossier.state.front.is_a_roll)


def change_answer(actor: Membership, character: Character, version: int, step: str, answer: object) -> Dossier:
    """A new step in the journal. Other answers that it makes illegal are asked again."""
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        turn = engine.advance(dossier.revisiting(step).asking, answer, chance.dice(), dossier.setting)
        return journal.record(dossier, turn, step, actor)


def postpone(actor: Membership, character: Character, version: int) -> Dossier:
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        return journal.record(dossier, engine.postpone(dossier.state, chance.dice(), dossier.setting), "later", actor)


def _advance(dossier: Dossier, actor: Membership, answer: object, faces: Sequence[int] = ()) -> Dossier:
    turn = engine.advance(dossier.state, answer, chance.dice(faces), dossier.setting)
    return journal.record(dossier, turn, dossier.state.queue[0].name, actor)


def back(actor: Membership, character: Character, version: int) -> Dossier:
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        last = dossier.character.steps.standing().last()
        if last is None:
            raise RuleError("There is nothing to go back to.")
        if last.is_final:
            raise RuleError(
                "Back cannot undo a roll, a drawn event, a secret outcome, a give, a take or a GM's ruling."
            )
        if not last.may_be_undone_by(actor):
            raise RuleError("The GM did that, so only a GM can take it back.")
        return journal.resume(journal.undo_from(dossier, last, by_player=actor.pk == character.player_id))


def discard(actor: Membership, character: Character, version: int) -> Dossier:
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        turn = rulings.rule(dossier.state, rulings.discard, chance.dice(), dossier.setting)
        return journal.record(dossier, turn, "discard", actor)


def rewrite(actor: Membership, character: Character, texts: object) -> Dossier:
    """Changes free text. It affects no number, so it is not a step and needs no version."""
    require_player_or_gm(actor, character)
    with journal.playing(character) as dossier:
        fields = JournalRecord(dossier).text_fields
        named = [field for field in fields if isinstance(texts, dict) and field.id in texts]
        dossier.character.write(answers.written(texts, named))
        dossier.character.save(update_fields=["name", "texts"])
        return dossier.again()


def wish(actor: Membership, character: Character, appetite: str) -> Dossier:
    """Tells the GM how many events the player would like. It binds nobody."""
    require_player_or_gm(actor, character)
    with journal.playing(character) as dossier:
        dossier.character.appetite = appetite
        dossier.character.save(update_fields=["appetite"])
        return dossier
