"""Skills that have levels, as in the lifepath and a custom game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rules.common.effects.changes import report
from rules.common.scores import attempt_with, change_score
from rules.core.journal import Line
from rules.core.method import Method, OwnEffect
from rules.core.sheets import Entry, Section
from rules.core.state import State
from rules.core.steps import P
from rules.core.turn import AnySetting, AnyTurn, Setting, Turn
from rules.notation.effects import Change, Level
from rules.notation.words import signed
from rules.schema import file_checks
from rules.schema.checks import Attempt, Bonus, Check, skill_bonus
from rules.schema.content import name_now, offered
from rules.schema.skills import Skill
from rules.sheet import sums

SKILL_LEVELS = range(21)


@dataclass(frozen=True, kw_only=True)
class Skilled(State):
    skills: Mapping[str, int] = field(default_factory=dict)

    def possessions(self) -> Iterable[str]:
        return (*super().possessions(), *self.skills)


K = TypeVar("K", bound=Skilled)


def skill_now(setting: AnySetting, name: str) -> str:
    return name_now(setting.pack.skills, name)


def skills_now(state: Skilled, skills: Sequence[Skill]) -> dict[str, int]:
    """When a pack makes two skills one, only the higher level is kept."""
    levels: dict[str, int] = {}
    current = {skill.name for skill in skills}
    for old, level in state.skills.items():
        name = old if old in current else name_now(skills, old)
        levels[name] = max(level, levels.get(name, 0))
    return levels


def attempt(life: Skilled, check: Check, setting: AnySetting, *extras: Bonus) -> Attempt:
    if check.skill:
        skill = setting.once(skill_now, check.skill)
        extras = (skill_bonus(skill, life.skills.get(skill), setting.game_of(life)), *extras)
    return attempt_with(life, check, setting, *extras)


def train_to(turn: AnyTurn, skill: str, level: int, source: str) -> None:
    skill = turn.setting.once(skill_now, skill)
    _set_skill(turn, skill, max(level, turn.state.skills.get(skill, 0)), source)


def grow(turn: AnyTurn, effect: Change | Level, source: str) -> None:
    if isinstance(effect, Level):
        train_to(turn, effect.skill, effect.level, source)
    elif effect.subject in turn.state.attributes:
        change_score(turn, effect.subject, effect.amount, source)
    elif (skill := turn.setting.once(skill_now, effect.subject)) in turn.state.skills or effect.amount > 0:
        _set_skill(turn, skill, max(turn.state.skills.get(skill, 0) + effect.amount, 0), source)
    else:
        turn.say("no_change", f"{skill} stays untrained: no change", source)


def _set_skill(turn: AnyTurn, skill: str, level: int, source: str) -> None:
    before = turn.state.skills.get(skill)
    # A cap that was lowered later takes nothing away.
    after = min(level, max(turn.game.skill_cap, before or 0))
    turn.change(skills={**turn.state.skills, skill: after})
    if before is None:
        turn.say("change", f"{skill} {after}", source, subject=skill, amount=after)
    else:
        report(turn, skill, before, after, source)


def usual_attribute(life: Skilled, name: str, setting: AnySetting) -> str:
    skill: Skill | None = setting.held("skills", name)
    return (skill.attribute or "") if skill else life.carried.get(name, "")


def best_first(state: Skilled) -> list[str]:
    return sorted(state.skills, key=lambda name: (-state.skills[name], name))


def levels_section(state: Skilled, blank: str = "") -> Section:
    return Section("Skill levels", tuple(Entry(name, str(state.skills[name])) for name in best_first(state)), blank)


def skill_entry(state: Skilled, name: str, setting: AnySetting, lines: Sequence[Line]) -> Entry:
    level, usual, game = state.skills[name], usual_attribute(state, name, setting), state.own_game
    gains = [line for line in lines if line.subject and setting.once(skill_now, line.subject) == name]
    parts = tuple(map(sums.gain, gains))
    if (lost := sum(line.amount for line in gains) - level) > 0:
        parts += (Entry("Skills merged", signed(-lost)),)
    parts = sums.adding_up(parts, level)
    if usual not in state.attributes:
        return Entry(name, signed(level), f"level {level}", parts, level)
    score = state.attributes[usual]
    adds = score if game.roll_under else game.modifier_of(score)
    attribute = Entry(f"{usual} {score}", signed(adds))
    total = str(level + adds) if game.roll_under else signed(level + adds)
    return Entry(name, total, f"{usual} · level {level}", (attribute, *parts), level + adds)


def untrained_entries(state: Skilled, setting: AnySetting) -> tuple[Entry, ...]:
    """The pack's other skills, for a finished character to roll."""
    game = setting.game_of(state)

    def entry(skill: Skill) -> Entry:
        parts = [Entry("Untrained", signed(-game.untrained_penalty))]
        if skill.attribute and (score := state.attributes.get(skill.attribute)) is not None:
            adds = score if game.roll_under else game.modifier_of(score)
            parts.insert(0, Entry(f"{skill.attribute} {score}", signed(adds)))
        bonus = sum(part.number or 0 for part in parts)
        total = str(bonus) if game.roll_under and skill.attribute else signed(bonus)
        return Entry(skill.name, total, skill.attribute or "", tuple(parts), bonus)

    skills = offered(setting.pack.skills) if state.is_finished else ()
    return tuple(entry(skill) for skill in skills if skill.name not in state.skills)


class WithSkills(Method[K, P]):
    """What a method whose skills have levels does with them."""

    def apply(self, turn: Turn[K, P], effect: OwnEffect, source: str) -> None:
        assert isinstance(effect, Change | Level), "the vocabulary has refused what belongs to other methods"
        grow(turn, effect, source)

    def attempt(self, life: K, check: Check, setting: Setting[P]) -> Attempt:
        return attempt(life, check, setting)

    def skill_value(self, state: K, name: str, setting: Setting[P]) -> int | None:
        if name in state.skills:
            return state.skills[name]
        return state.skills.get(setting.once(skill_now, name), 0) if setting.vocabulary.is_skill(name) else None

    def changeable_skills(self, state: K, amount: int, setting: Setting[P]) -> list[str]:
        levels, cap = state.skills, setting.game_of(state).skill_cap
        if amount > 0:
            return [name for name in self.offered_skills(setting.pack) if levels.get(name, 0) < cap]
        return [name for name, level in levels.items() if level and amount]

    def offered_skills(self, pack: Any) -> list[str]:
        return [skill.name for skill in offered(pack.skills)]

    def departing(self, life: K, setting: Setting[P]) -> K:
        carried = {name: usual_attribute(life, name, setting) for name in sorted(life.skills)}
        return super().departing(life, setting).changed({"carried": carried})

    def arriving(self, life: K) -> K:
        life = super().arriving(life)
        file_checks.present(life.own_game.main, life.attributes)
        file_checks.among(life.attributes, life.own_game.names)
        file_checks.named(life.skills)
        file_checks.within(life.skills, SKILL_LEVELS)
        return life
