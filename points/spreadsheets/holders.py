"""Which seat and character the names in a file stand for."""

from collections import defaultdict

from campaigns.models import Campaign, Membership, name_key
from characters.models import Character
from points.spreadsheets.questions import MAX_PROBLEMS, Findings
from points.spreadsheets.reading import Row
from points.spreadsheets.reading.labels import Labels
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted, suggestion

NEW_SEAT = "+"
LEAVE_OUT = "-"


def seats_of(campaign: Campaign) -> list[Membership]:
    return list(campaign.memberships.seated().select_related("user"))


def characters_of(campaign: Campaign) -> list[Character]:
    return list(campaign.characters.filter(is_hidden=False).exclude(name="").select_related("player__user"))


def labels_of(campaign: Campaign) -> Labels:
    return Labels(map(str, seats_of(campaign)), (each.name for each in characters_of(campaign)))


class Holders:
    def __init__(self, campaign: Campaign, findings: Findings) -> None:
        self.campaign, self.findings = campaign, findings
        self.seats = {name_key(str(each)): each for each in seats_of(campaign)}
        self.characters: defaultdict[str, list[Character]] = defaultdict(list)
        characters = characters_of(campaign)
        for each in characters:
            self.characters[fold(each.name)].append(each)
        self.new_seats: dict[str, Membership] = {}
        self.unlinked: set[str] = set()
        """Characters that are named beside SPE or fraction points, but are not that player's here."""
        self._first_spellings: dict[str, str] = {}
        self._any_seat = {NEW_SEAT: "Someone new: add a seat"} | {str(each): str(each) for each in self.seats.values()}
        self._any_character = {LEAVE_OUT: "Leave it out"} | {each.name: each.name for each in characters}

    def of_points(self, row: Row) -> tuple[Membership, Character | None]:
        """SPE and fraction points are a player's, and may name the character that earned them."""
        named = self._named(row.character)
        if not row.player and len(named) == 1:
            return named[0].player, named[0]
        seat = self._seat(row, row.player or row.character)
        named = [each for each in named if each.player_id == seat.pk]
        if row.character and len(named) != 1:
            self.unlinked.add(row.character)
        return seat, named[0] if len(named) == 1 else None

    def of_xp(self, row: Row) -> tuple[Membership, Character] | None:
        """None if the GM leaves it out."""
        typed = limits.clean_name(row.character or row.player)
        if not typed:
            raise RuleError("XP goes to a character, and this row names none.")
        named = self._named(row.character)
        why = f"No one character here is called {quoted(typed)}." if row.character else "XP goes to a character."
        if named and row.player:
            seat = self._seat(row, row.player)
            named = [each for each in named if each.player_id == seat.pk]
            why = f"{seat} plays no one character called {quoted(typed)}."
        if len(named) != 1:
            name = self._first_spellings.setdefault(f"character {fold(typed)}", typed)
            why, text = f"{why} Match the name, or leave its XP out.", f"Whose XP is {quoted(name)}?"
            answer = self.findings.need("characters", name, row.spot, why, text, self._any_character)
            if answer == LEAVE_OUT:
                return None
            named = self._named(answer)
            if len(named) > 1:
                named = [each for each in named if each.player_id == self._seat(row, row.player).pk]
            if len(named) != 1:
                raise RuleError(f"Several characters are called {quoted(answer)}. Rename one of them.")
        return named[0].player, named[0]

    def _named(self, typed: str) -> list[Character]:
        named = self.characters.get(fold(typed), []) if typed else []
        return [each for each in named if each.status != "rejected"] or named

    def _seat(self, row: Row, typed: str) -> Membership:
        if not (name := limits.clean_name(typed)):
            raise RuleError("The player is missing.")
        if seat := self.seats.get(name_key(name)):
            return seat
        name = self._first_spellings.setdefault(f"player {name_key(name)}", name)
        # A suggestion is slow to find, and a wrong column can hold thousands of names.
        is_shown = ("players", name) not in self.findings.questions and len(self.findings.questions) < MAX_PROBLEMS
        advice = suggestion(name, map(str, self.seats.values())) if is_shown else ""
        why = f"{quoted(name)} is not a player here.{advice}"
        answer = self.findings.need("players", name, row.spot, why, f"Who is {quoted(name)}?", self._any_seat)
        if answer == NEW_SEAT:
            return self.new_seats.setdefault(name, Membership(campaign=self.campaign, name=name))
        return self.seats[name_key(answer)]
