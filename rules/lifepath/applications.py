"""Applying to a school or a career."""

from dataclasses import dataclass

from rules.common.asking import ask_check, brief, stakes
from rules.common.moments import Moment
from rules.common.skills import attempt
from rules.core.journal import APPLICATION
from rules.core.prompts import RollPrompt
from rules.core.state import Occasion
from rules.lifepath.careers import ChooseAssignment
from rules.lifepath.hooks import run_hook
from rules.lifepath.life import Life, LifeSetting, LifeStep, LifeTurn, pass_years
from rules.lifepath.pack import Career, LifepathPack, School
from rules.lifepath.schools import Enrol, why_closed
from rules.schema.checks import Attempt, Bonus
from rules.schema.content import find, name_now

Place = School | Career


def places(pack: LifepathPack) -> tuple[Place, ...]:
    return (*pack.schools, *pack.careers)


def application(life: Life, place: Place, setting: LifeSetting) -> Attempt | None:
    if place.application is None:
        return None
    diplomas = (
        Bonus(school.name, bonus)
        for school in life.schools
        for career, bonus in school.bonuses.items()
        if name_now(setting.pack.careers, career) == place.name
    )
    return attempt(life, place.application, setting, *diplomas)


def offer_place(turn: LifeTurn, place: Place, revision: int) -> None:
    turn.change(offer=place.name)
    turn.then(Enrol(place.name, revision) if isinstance(place, School) else ChooseAssignment(place.name, revision))


@dataclass(frozen=True)
class Application(LifeStep):
    name = "roll_application"
    doing = "Applying"
    place: str
    revision: int

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        """The GM may have let years pass since the player chose to apply."""
        place, _, _ = self._terms(life, setting)
        return why_closed(life, place) is None if isinstance(place, School) else not life.is_over

    def happen(self, turn: LifeTurn) -> None:
        turn.say("remark", f"It is too late to apply: {self.place}")

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        place, _, chance = self._terms(life, setting)
        return ask_check(
            self.name,
            chance,
            title=f"{place.name}: will they take {setting.who}?",
            lede=place.text,
            stakes=stakes("Accepted", _cost_of_a_refusal(life, place, setting)),
        )

    def take(self, turn: LifeTurn, answer: object) -> None:
        place, revision, chance = self._terms(turn.state, turn.setting)
        accepted = turn.check(place.name, chance, APPLICATION, ("accepted", "refused")).passed
        if accepted:
            offer_place(turn, place, revision)
            turn.then(Moment(Occasion("accepted", place.name, age=turn.state.age)))
            return
        years = turn.state.own_game.refusal_years
        turn.say("failed", f"Turned down: {place.name}", place.name, about=f"{years} years" * (years != 1))
        turn.change(was_refused=True)
        pass_years(turn, years, "failed", place.name)
        turn.then(Moment(Occasion("refused", place.name, age=turn.state.age)))
        run_hook(turn, _on_refusal(place, turn.setting), place.name)

    def _terms(self, life: Life, setting: LifeSetting) -> tuple[Place, int, Attempt]:
        """As the pack has them now or, if it has dropped the place or its check, as they were when the player chose."""
        for revision in (setting.revision, self.revision):
            place = find(places(setting.revisions(revision)), self.place)
            if place and (chance := application(life, place, setting)):
                return place, revision, chance
        raise AssertionError("an application is queued only for a place that has one")


def _on_refusal(place: Place, setting: LifeSetting) -> tuple[str, ...]:
    career = find(setting.pack.careers, place.name) if isinstance(place, Career) else None
    if career is None:
        return ()
    return setting.pack.game.on_refusal if career.on_refusal is None else career.on_refusal


def _cost_of_a_refusal(life: Life, place: Place, setting: LifeSetting) -> str:
    years = life.own_game.refusal_years
    passing = {0: "No time is lost", 1: "A year passes"}.get(years, f"{years} years pass")
    effects = brief(_on_refusal(place, setting), setting, otherwise="")
    return f"{passing}. Then: {effects}" if effects else f"{passing}, and you choose again"
