"""One term in a career: training, risk, promotion, the years, and whether to stay."""

from dataclasses import dataclass, replace

from rules.common.asking import ask_check, ask_roll, brief, stakes
from rules.common.gains import Effects, effect_options
from rules.common.moments import Moment
from rules.core import answers
from rules.core.journal import Span
from rules.core.prompts import ChoosePrompt, Detail, Group, Option, RollPrompt
from rules.core.state import Occasion
from rules.lifepath.growth import next_rank, promote, update_service
from rules.lifepath.life import (
    Life,
    LifeHappening,
    LifeSetting,
    LifeStep,
    LifeTurn,
    Posting,
    Service,
    attempt,
    pass_years,
)
from rules.lifepath.pack import Assignment, Career
from rules.notation.dice import one_die
from rules.notation.errors import RuleError
from rules.notation.words import count
from rules.schema.checks import Attempt, Check
from rules.schema.content import find, offered

YEARS_PER_TRAINING = 2
GONE = "This posting is no longer in the campaign's pack."


def next_term(life: Life, career: str, setting: LifeSetting) -> Span:
    return Span("career", career, life.age, min(setting.rules.term_years, life.years_left))


def begin_term(turn: LifeTurn, service: int, career: Career, assignment: Assignment, revision: int) -> None:
    term = next_term(turn.state, career.name, turn.setting)
    posting = Posting(
        service=service,
        revision=revision,
        career=career.name,
        assignment=assignment.name,
        years=term.years,
        full=term.years == turn.setting.rules.term_years,
    )
    turn.change(posting=posting, under_way=term)
    rank, title = _rank_in(career, turn.state.careers[service])
    update_service(turn, posting, assignment=assignment.name, rank=rank, title=title)
    turn.say("career", f"{career.name}: {assignment.name}", career.name, about=assignment.name)
    trainings = term.years // YEARS_PER_TRAINING
    turn.then(
        *(Training(number + 1, trainings) for number in range(trainings)),
        Risk(),
        Promotion(),
        TermYears(),
        Moment(Occasion("term", career.name, assignment.name, term.age)),
        StayOrLeave(),
    )


def _rank_in(career: Career, service: Service) -> tuple[int, str | None]:
    """Found by its title, because the pack may have gained or lost ranks since the last term."""
    held = find(career.ranks, service.title) if service.title else next(iter(offered(career.ranks)), None)
    return (career.ranks.index(held), held.name) if held else (service.rank, service.title)


def _posting(life: Life) -> Posting:
    assert life.posting, "a term's steps are queued only together with its posting"
    return life.posting


def _attempt(life: Life, check: Check | None, setting: LifeSetting) -> Attempt:
    assert check, "the step is asked only where the assignment has this check"
    return attempt(life, check, setting)


@dataclass(frozen=True)
class Training(LifeStep):
    name = "training"
    doing = "Training"
    number: int
    of: int

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        career, assignment = _posting(life).content(setting)
        return ChoosePrompt(
            step=self.name,
            title=f"What does {setting.who} learn?",
            lede=f"{career.name}, {assignment.name}: training {self.number} of {self.of}, one for every two years.",
            options=effect_options(life, assignment.training, setting),
        )

    def offered(self, life: Life, setting: LifeSetting) -> list[str]:
        return list(dict.fromkeys(_posting(life).content(setting)[1].training))

    def take(self, turn: LifeTurn, answer: object) -> None:
        career, assignment = _posting(turn.state).content(turn.setting)
        turn.then(Effects((answers.chosen(answer, assignment.training),), career.name))


@dataclass(frozen=True)
class Risk(LifeStep):
    name = "roll_risk"
    doing = "Serving a term"

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        return _posting(life).content(setting)[1].risk is not None

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        career, assignment = _posting(life).content(setting)
        return ask_check(
            self.name,
            _attempt(life, assignment.risk, setting),
            title=f"Does {setting.who} get through the term?",
            lede=f"{career.name}, {assignment.name}: every posting has its dangers.",
            stakes=stakes("The term goes on", "A mishap, and the career ends with this term"),
        )

    def take(self, turn: LifeTurn, answer: object) -> None:
        career, assignment = _posting(turn.state).content(turn.setting)
        if not turn.check(
            "Risk", _attempt(turn.state, assignment.risk, turn.setting), career.name, ("safe", "mishap")
        ).passed:
            turn.then(Mishap())


@dataclass(frozen=True)
class Mishap(LifeStep):
    name = "roll_mishap"
    doing = "A mishap"

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        career, _ = _posting(life).content(setting)
        mishaps = offered(career.mishaps)
        table = tuple(
            Detail(name=f"On a {face}", text=brief(mishap.effects, setting, otherwise="Only the story"))
            for face, mishap in enumerate(mishaps, start=1)
        )
        lede = "Whatever it is, the career ends with this term."
        return ask_roll(self.name, [one_die(len(mishaps))], title="Something goes wrong", lede=lede, details=table)

    def take(self, turn: LifeTurn, answer: object) -> None:
        posting = _posting(turn.state)
        career, _ = posting.content(turn.setting)
        mishaps = offered(career.mishaps)
        (roll,) = turn.roll("Mishap", one_die(len(mishaps)))
        mishap = mishaps[roll.total - 1]
        turn.change(posting=replace(posting, mishap=True, leaving=True))
        turn.say("outcome", mishap.text or "A mishap.", career.name)
        turn.then(Effects(mishap.effects, career.name))


@dataclass(frozen=True)
class Promotion(LifeStep):
    name = "roll_promotion"
    doing = "Serving a term"

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        posting = _posting(life)
        _, assignment = posting.content(setting)
        return bool(assignment.promotion and posting.full and not posting.mishap and next_rank(life, setting))

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        career, assignment = _posting(life).content(setting)
        rank = next_rank(life, setting)
        assert rank, "the step is asked only where a higher rank exists"
        return ask_check(
            self.name,
            _attempt(life, assignment.promotion, setting),
            title=f"Is {setting.who} promoted?",
            lede=f"{career.name}, {assignment.name}: the next rank is {rank.name}.",
            stakes=stakes(f"{rank.name}. {brief(rank.effects, setting, otherwise='')}", "Nothing is lost"),
        )

    def take(self, turn: LifeTurn, answer: object) -> None:
        career, assignment = _posting(turn.state).content(turn.setting)
        chance = _attempt(turn.state, assignment.promotion, turn.setting)
        if turn.check("Promotion", chance, career.name, ("promoted", "passed over")).passed:
            promote(turn, career.name)


@dataclass(frozen=True)
class TermYears(LifeHappening):
    name = "term_years"

    def happen(self, turn: LifeTurn) -> None:
        posting = _posting(turn.state)
        pass_years(turn, posting.years, "career", posting.career)
        update_service(turn, posting, terms=turn.state.careers[posting.service].terms + 1)
        turn.change(under_way=None, posting=None if posting.leaving else posting)
        turn.say("remark", f"The term ends at {turn.state.age}")


@dataclass(frozen=True)
class StayOrLeave(LifeStep):
    name = "stay_or_leave"
    doing = "Staying or leaving"

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        return bool(
            life.posting and not life.posting.leaving and life.years_left and _still_offered(life.posting, setting)
        )

    def happen(self, turn: LifeTurn) -> None:
        turn.change(posting=None)

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        posting, group = _posting(life), Group(title="", layout="two")
        term = next_term(life, posting.career, setting)
        stay = Option(
            id="stay",
            label="Stay",
            text=f"Another {count(term.years, 'year')} in {posting.assignment}, with no application.",
            unavailable=None if _still_offered(posting, setting) else GONE,
            span=term,
            group=group,
            button="Stay on",
        )
        text = "Choose a new path. Coming back needs a new application, and keeps the rank."
        return ChoosePrompt(
            step=self.name,
            title=f"{setting.who} is {life.age}. Another term?",
            lede=f"{posting.career}, with {count(life.years_left, 'year')} left to fill.",
            options=(stay, Option(id="leave", label="Leave", text=text, group=group, button="Move on")),
        )

    def take(self, turn: LifeTurn, answer: object) -> None:
        posting = _posting(turn.state)
        if answers.chosen(answer, ("stay", "leave")) == "leave":
            turn.change(posting=None)
            turn.say("remark", f"Left: {posting.career}")
        elif place := _still_offered(posting, turn.setting):
            begin_term(turn, posting.service, *place, turn.setting.revision)
        else:
            raise RuleError(GONE)


def _still_offered(posting: Posting, setting: LifeSetting) -> tuple[Career, Assignment] | None:
    career = find(offered(setting.pack.careers), posting.career)
    assignment = find(offered(career.assignments), posting.assignment) if career else None
    return (career, assignment) if career and assignment else None
