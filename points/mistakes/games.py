from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q
from django.urls import reverse

from campaigns import ledger
from campaigns.models import Currency
from points import games
from points.mistakes import Undoing
from points.models import Claim, Game
from rules.notation.words import count


@dataclass
class UndoGame(Undoing):
    game: Game

    @property
    def title(self) -> str:
        return f"Undo the {self._name}"

    @property
    def outcome(self) -> str:
        return f"A {self._name} was recorded by mistake, and is undone."

    @property
    def place(self) -> str:
        return reverse("games", args=[self.gm.campaign_id])

    @property
    def _name(self) -> str:
        return f"game of {self.game.day}"

    def steps(self) -> Iterator[str]:
        game = games.as_it_is(self.game)
        claims = Claim.objects.filter(attendance__game=game, entry__reversal=None)
        awards = game.awards.filter(ledger.STANDING)
        self.touched.update(game.attendances.filter(is_present=True).values_list("character__player", flat=True))
        yield f"The game leaves the list, with {count(claims.count(), 'claim')} and {count(awards.count(), 'award')}."
        yield "Any levels that were set at it stay."
        xp = list(awards.filter(currency=Currency.XP))
        self.reverse(game.campaign.entries.filter(Q(pk__in=claims.values("entry")) | Q(pk__in=awards)))
        games.correct(self.gm, game, characters=[])
        game.delete()
        # Correcting a mentor's XP corrects a share only while the sharing lasts.
        shares = game.campaign.entries.filter(ledger.STANDING, cause=ledger.Cause.SHARE)
        paid_since = (
            each for award in xp for each in shares.filter(character__mentor=award.character_id, pk__gt=award.pk)
        )
        for protege in dict.fromkeys(each.character for each in paid_since):
            yield f"{protege} was paid a share of this game’s XP when the sharing ended, and keeps it."
