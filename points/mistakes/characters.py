from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q
from django.urls import reverse

from campaigns import ledger
from campaigns.errors import StaleError
from characters import journal, proteges
from characters.models import Character, Request
from points.mistakes import Undoing
from rules.common import rulings
from rules.notation.errors import RuleError
from rules.notation.words import count


@dataclass
class RemoveCharacter(Undoing):
    """It ends as a rejected one does, since the ledger that names it is never changed."""

    character: Character

    @property
    def title(self) -> str:
        return f"Remove {self.character}"

    @property
    def outcome(self) -> str:
        return f"{self.character} was entered by mistake, and is removed."

    @property
    def place(self) -> str:
        return reverse("npcs" if self.character.is_npc else "party", args=[self.gm.campaign_id])

    def steps(self) -> Iterator[str]:
        with journal.locked(self.character) as dossier:
            character = dossier.character
            if character.status == "rejected":
                raise StaleError(f"{character} is rejected or removed already.")
            if protege := character.proteges.exclude(status="rejected").first():
                raise RuleError(f"{character} is the mentor of {protege}, so remove or reject that protégé first.")
            yield f"{character} leaves play for good, and counts as rejected. The journal stays."
            if not character.is_npc:
                self.touched.add(character.player_id)
            if xp := proteges.xp_of(character):
                yield f"Its {xp:,} XP goes with it."
            its_cost = Request.objects.filter(protege=character).values("entry")
            entries = character.campaign.entries.filter(Q(character=character) | Q(pk__in=its_cost), ledger.STANDING)
            if entries:
                yield "Its entries in the ledger are reversed, so what it earned goes and what it cost comes back."
            self.reverse(entries)
            if games := character.attendances.filter(is_present=True).count():
                yield f"It is no longer present at {count(games, 'game')}."
            character.attendances.all().delete()
            # Otherwise its rejection would pay out a share.
            character.is_off_stage = False
            journal.rule(self.gm, dossier, "remove", rulings.remove)


@dataclass
class RetireProtege(Undoing):
    protege: Character

    @property
    def title(self) -> str:
        return f"Retire {self.protege}"

    @property
    def outcome(self) -> str:
        return f"{self.protege} has retired, and {self.protege.mentor} may take another protégé."

    @property
    def place(self) -> str:
        return reverse("sheet", args=[self.protege.mentor_id or self.protege.pk])

    def steps(self) -> Iterator[str]:
        with journal.locked(self.protege) as dossier:
            protege = dossier.character
            if not protege.is_off_stage:
                raise StaleError(f"{protege} is not a protégé off stage, so there is no sharing to end.")
            yield f"{protege} stops sharing the XP of {protege.mentor}, and keeps {proteges.xp_of(protege):,} XP."
            yield f"{protege.mentor} may then take another protégé. The SPE for this one is not refunded."
            if protege.status == "retired":
                # In an older release, retiring did not end the sharing.
                proteges.end_with_leaving(protege)
            else:
                journal.rule(self.gm, dossier, "retire", rulings.retire)
