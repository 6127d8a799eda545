"""Every figure in the books, so that those before an undoing can be compared with those after it."""

from dataclasses import dataclass, replace

from campaigns.models import Campaign
from characters import proteges
from characters.access import known_to_all
from points.standing import Books


@dataclass(frozen=True)
class Change:
    seat_id: int
    holder: str
    figure: str
    after: str
    before: str | None = None
    """None for a seat that was not at the table."""

    @property
    def in_short(self) -> str:
        return self.after if self.before is None else f"{self.before} → {self.after}"

    def __str__(self) -> str:
        return f"{self.holder}, {self.figure}: {self.in_short}"


Figures = dict[tuple[int, str], Change]


def of(campaign: Campaign) -> Figures:
    if not campaign.house_rules.points:
        return {}
    books, found = Books(campaign), {}
    for seat in campaign.memberships.seated().select_related("user"):
        player = books.of(seat)
        for figure, value in (
            ("SPE", f"{player.spe:,}"),
            ("fraction points", f"{player.fraction_points:,}"),
            ("levels", f"{player.experience.levels:,}"),
            ("standing", "new" if player.is_new else "regular"),
            ("free roll", "held" if seat.free_roll else "used"),
        ):
            found[seat.pk, figure] = Change(seat.pk, str(seat), figure, value)
    for character in known_to_all(campaign).select_related("player__user", "mentor"):
        for figure, value in (
            ("XP", f"{proteges.xp_of(character, books.balances.of):,}"),
            ("sharing", "off stage" if character.is_off_stage else "ended"),
        ):
            found[character.pk, figure] = Change(character.player_id, str(character), figure, value)
    return found


def changes(before: Figures, after: Figures) -> list[Change]:
    both = (replace(now, before=before[key].after) if key in before else now for key, now in after.items())
    return [each for each in both if each.before != each.after]
