"""What the party has between them: its skills, and the ship's locker."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from campaigns.access import require_gm
from campaigns.locking import changing
from campaigns.models import Membership
from characters import journal
from characters.dossier import Dossier
from characters.models import Character
from characters.party.roster import Party
from rules.common import rulings
from rules.common.belongings import counted
from rules.notation.effects import CREDITS, Change, Gear
from rules.notation.errors import RuleError
from rules.schema import problems
from rules.schema.events import Outcome

LOCKER = "From the locker"


@dataclass(frozen=True)
class Hand:
    character: Character
    bonus: int


@dataclass(frozen=True)
class Cover:
    """One skill, and those who are trained in it, the best first."""

    skill: str
    hands: Sequence[Hand]

    @property
    def best(self) -> list[Hand]:
        return [each for each in self.hands if each.bonus == self.hands[0].bonus]

    @property
    def others(self) -> Sequence[Hand]:
        return self.hands[len(self.best) :]


@dataclass(frozen=True)
class Shelf:
    character: Character
    gear: dict[str, int]
    credits: int

    @property
    def things(self) -> list[tuple[str, int]]:
        """A template that asked for `gear.items` would get a thing called “items”, if there were one."""
        return list(self.gear.items())


@dataclass(frozen=True)
class Crew:
    party: Party

    @cached_property
    def members(self) -> list[Dossier]:
        """Those who have numbers yet."""
        return [each for each in self.party.present if each.state.attributes]

    @cached_property
    def covered(self) -> list[Cover]:
        hands = defaultdict(list)
        for member in self.members:
            for skill in member.outline.skills:
                hands[skill.name].append(Hand(member.character, skill.number or 0))
        return [Cover(skill, sorted(hands[skill], key=lambda each: -each.bonus)) for skill in sorted(hands)]

    @cached_property
    def uncovered(self) -> list[str]:
        known = {skill for member in self.members for skill in member.method.offered_skills(member.setting.pack)}
        return sorted(known - {each.skill for each in self.covered})

    @cached_property
    def shelves(self) -> list[Shelf]:
        return [Shelf(each.character, counted(each.gear), each.state.credits) for each in self.members]

    @property
    def credits(self) -> int:
        return sum(each.credits for each in self.shelves)


def share_of(dossier: Dossier) -> object:
    """All that the crew's skills and locker show of one character."""
    state = dossier.state
    skills = [(each.name, each.number) for each in dossier.outline.skills] if state.attributes else None
    return str(dossier.character), skills, dossier.gear, state.credits


def issue(gm: Membership, character: Character | None, gear: Sequence[str], amount: int) -> list[Dossier]:
    """To one character, or with None to each of the crew. All get it, or none does."""
    with changing(require_gm(gm).campaign_id) as campaign:
        effects = [str(each) for each in (*map(Gear, gear), *([Change(CREDITS, amount)] if amount else []))]
        if not effects:
            raise RuleError("Name some gear, or give an amount.", field="gear")
        if character:
            takers = Dossier.open_all(campaign.characters.filter(pk=character.pk))
        elif not (takers := Crew(Party(gm)).members):
            raise RuleError("Nobody has a character with attributes yet, so there is nobody to issue it to.")
        return [_hand_over(gm, each, effects) for each in takers]


def _hand_over(gm: Membership, taker: Dossier, effects: list[str]) -> Dossier:
    checked = problems.read(Outcome, {"effects": effects}, taker.vocabulary).effects
    return journal.rule(gm, taker, "issue", partial(rulings.apply_effects, effects=checked, source=LOCKER))
