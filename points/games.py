"""Game night: who was there, their luck, claims and awards."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial

from campaigns import chance, ledger
from campaigns.access import require_gm
from campaigns.errors import StaleError
from campaigns.locking import changing, lock
from campaigns.models import Currency, LedgerEntry, Membership
from characters import journal, proteges
from characters.access import require_player_or_gm, require_shown
from characters.models import Character
from points import bookkeeping
from points.models import Attendance, Claim, Game, Luck
from points.standing import Books
from rules.common import rulings
from rules.economy import LUCK_DIE, Claimant
from rules.notation.errors import RuleError


@dataclass(frozen=True)
class Evenings:
    """What is read of several games of one campaign at once."""

    games: Sequence[Game]

    @cached_property
    def present(self) -> list[Attendance]:
        present = Attendance.objects.filter(game__in=self.games, is_present=True)
        return list(present.select_related("character__player__user", "luck"))

    @cached_property
    def claims(self) -> list[Claim]:
        claims = Claim.objects.filter(attendance__game__in=self.games, entry__reversal=None)
        return list(claims.select_related("attendance__character"))

    @cached_property
    def dates(self) -> list[tuple[int, date]]:
        """Of every game on one of their days."""
        days = {each.date for each in self.games}
        return list(self.games[0].campaign.games.filter(date__in=days).values_list("pk", "date"))


@dataclass(frozen=True)
class Night:
    game: Game
    read_with: Evenings | None = None

    @classmethod
    def each_of(cls, games: Sequence[Game]) -> list["Night"]:
        """In the same few queries, however many games there are."""
        evenings = Evenings(games)
        return [cls(game, evenings) for game in games]

    @cached_property
    def _read(self) -> Evenings:
        return self.read_with or Evenings([self.game])

    @cached_property
    def books(self) -> Books:
        return Books(self.game.campaign)

    @cached_property
    def present(self) -> list[Attendance]:
        return [each for each in self._read.present if each.game_id == self.game.pk]

    @cached_property
    def claims(self) -> list[Claim]:
        """Those that stand. A character that was ticked off again keeps its claims."""
        return [each for each in self._read.claims if each.attendance.game_id == self.game.pk]

    @cached_property
    def warnings(self) -> list[str]:
        if any(day == self.game.date and pk != self.game.pk for pk, day in self._read.dates):
            return [f"Another game is recorded on {self.game.day}. If both are the same evening, undo one of them."]
        return []

    def attendance(self, character: Character) -> Attendance:
        if found := next((each for each in self.present if each.character_id == character.pk), None):
            return found
        raise RuleError(f"{character} was not present at this game.")

    def claimant(self, attendance: Attendance) -> Claimant:
        character = attendance.character
        return Claimant(
            experience=self.books.experience(character.player),
            game_date=self.game.date,
            level=character.state["level"],
            claims=sum(each.attendance.character.player_id == character.player_id for each in self.claims),
            luck=attendance.luck.left,
            today=self.game.campaign.today,
        )


def as_it_is(game: Game) -> Game:
    """For a service that has just taken the lock."""
    if found := Game.objects.filter(pk=game.pk).first():
        return found
    raise StaleError("This game has been undone.")


def record(gm: Membership, on: date, characters: Sequence[Character]) -> Game:
    with changing(require_gm(gm).campaign_id) as campaign:
        game = campaign.games.create(date=on)
        _seat(gm, game, characters)
        return game


def correct(gm: Membership, game: Game, on: date | None = None, characters: Sequence[Character] | None = None) -> Game:
    """Claims and awards that were made stay as they are."""
    with lock(require_gm(gm).campaign_id):
        game = as_it_is(game)
        game.date = on or game.date
        game.save()
        if characters is not None:
            _seat(gm, game, characters)
        return game


def _seat(gm: Membership, game: Game, characters: Sequence[Character]) -> None:
    wanted = game.campaign.characters.filter(pk__in=[each.pk for each in characters])
    for attendance in game.attendances.filter(is_present=True).exclude(character__in=wanted):
        attendance.is_present = False
        attendance.save()
        if not attendance.character.attendances.filter(is_present=True).exists():
            proteges.resume_sharing(attendance.character, gm)
    for character in wanted:
        require_shown(character)
        if not game.attendances.filter(character=character).update(is_present=True):
            _arrive(game, character)
        proteges.end_sharing(character, gm)


def _arrive(game: Game, character: Character) -> None:
    if character.status != "approved":
        raise RuleError(
            f"Only approved characters come to a game, and {character} is {character.status}.", field="characters"
        )
    rules = game.campaign.house_rules
    last = None if rules.luck_refills else character.attendances.order_by("id").last()
    game.attendances.create(
        character=character, luck=last.luck if last else Luck.objects.create(left=rules.luck_per_game)
    )


def claim(
    actor: Membership, game: Game, character: Character, faces: Sequence[int] = (), seen: int | None = None
) -> Claim:
    """`seen` is how many claims the page showed, so that a second click is not a second claim."""
    require_player_or_gm(actor, character)
    with changing(game.campaign_id) as campaign:
        night = Night(as_it_is(game))
        attendance = night.attendance(character)
        claimant, dice = night.claimant(attendance), chance.dice(faces)
        if seen is not None and seen != claimant.claims:
            raise StaleError("That claim was made already, so nothing more was claimed.")
        dice.require_allowed(campaign.house_rules.dice)
        (roll,) = dice.roll(LUCK_DIE)
        spent = claimant.luck_spent(roll.total)
        attendance.luck.left -= spent
        attendance.luck.save()
        entry = ledger.post(
            character.player,
            Currency.FRACTION,
            1,
            f"Claimed for {spent} luck",
            cause=ledger.Cause.CLAIM,
            actor=actor,
            character_id=character.pk,
            on=night.game.date,
        )
        return attendance.claims.create(entry=entry, face=roll.total, is_typed=roll.typed, luck_spent=spent)


def adjust(gm: Membership, game: Game, character: Character, luck: int | None = None, level: int | None = None) -> Game:
    require_gm(gm)
    with journal.locked(character) as dossier:
        attendance = Night(game).attendance(character)
        if luck is not None:
            Luck.objects.filter(pk=attendance.luck_id).update(left=luck)
        if level is not None and level != dossier.state.level:
            journal.rule(gm, dossier, "level", partial(rulings.set_level, level=level))
        return game


def award(
    gm: Membership,
    game: Game,
    characters: Sequence[Character],
    currency: str,
    amount: int,
    reason: str = "",
    seen: int | None = None,
) -> list[LedgerEntry]:
    """The same amount to each of them, or nothing to anyone. `seen` is how many awards the page showed."""
    if not characters:
        raise RuleError("Tick who gets it.", field="characters")
    with lock(require_gm(gm).campaign_id):
        if seen is not None and seen != game.awards.count():
            raise StaleError(
                "An award was made since you looked, perhaps this one. Check the list before you send it again."
            )
        night = Night(game)
        present = [night.attendance(each).character for each in dict.fromkeys(characters)]
        entries = [
            bookkeeping.award(gm, currency, amount, reason or str(game), character=each, on=game.date)
            for each in present
        ]
        game.awards.add(*entries)
        return entries
