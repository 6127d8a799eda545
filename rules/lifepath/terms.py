"""One term in a career: training, risk, promotion, the years, and whether to stay."""

from dataclasses import dataclass, replace

from rules.common.asking import ask_check, ask_roll, brief, stakes
from rules.common.gains import Effects, any_is_open, chosen_effect, effect_options, open_among
from rules.common.moments import Moment
from rules.common.skills import attempt
from rules.core import answers
from rules.core.journal import Span
from rules.core.prompts import ChoosePrompt, Detail, Group, Option, RollPrompt
from rules.core.state import Occasion
from rules.lifepath import game
from rules.lifepath.game import OLDEST
from rules.lifepath.growth import next_rank, promote, update_service
from rules.lifepath.hooks import hook
from rules.lifepath.life import Life, LifeHappening, LifeSetting, LifeStep, LifeTurn, Posting, Service, pass_years
from rules.lifepath.pack import Assignment, Career
from rules.notation.dice import one_die
from rules.notation.errors import RuleError
from rules.notation.words import count
from rules.schema.checks import Attempt, Check
from rules.schema.content import find, offered
from rules.sheet import sentences

YEARS_PER_TRAINING = 2
GONE = "This posting is no longer in the campaign's pack."


def term_years(life: Life, career: Career | None, setting: LifeSetting) -> int:
    return (career.term_years if career else None) or setting.game_of(life).term_years


def next_term(life: Life, career: str, setting: LifeSetting) -> Span:
    years = term_years(life, find(setting.pack.careers, career), setting)
    return Span("career", career, life.age, min(years, life.years_left))


def begin_term(turn: LifeTurn, service: int, career: Career, assignment: Assignment, revision: int) -> None:
    full_term = term_years(turn.state, career, turn.setting)
    term = Span("career", career.name, turn.state.age, min(full_term, turn.state.years_left))
    posting = Posting(
        service=service,
        revision=revision,
        career=career.name,
        assignment=assignment.name,
        years=term.years,
        full=term.years == full_term,
    )
    before = turn.state.careers[service]
    turn.change(posting=posting, under_way=term, latest=service)
    rank, title = _rank_in(career, turn.state.careers[service])
    update_service(turn, posting, assignment=assignment.name, rank=rank, title=title)
    headline = f"{career.name}: {assignment.name}" if assignment.name else career.name
    turn.say("career", headline, career.name, about=assignment.name, told=_told(before, career, assignment))
    trainings = term.years // YEARS_PER_TRAINING
    turn.then(
        *(Training(number + 1, trainings) for number in range(trainings)),
        Risk(),
        Promotion(),
        TermYears(),
        Moment(Occasion("term", career.name, assignment.name, term.age)),
        StayOrLeave(),
    )


def _told(service: Service, career: Career, assignment: Assignment) -> str:
    """The pack's own words for a first term in the career, or for a return to another assignment."""
    if service.terms:
        return "" if service.assignment == assignment.name else assignment.story
    if not (career.story or assignment.story):
        return ""
    return f"{career.story or sentences.entering(career.name)} {assignment.story}".strip()


def _rank_in(career: Career, service: Service) -> tuple[int, str | None]:
    """Found by its title, because the pack may have gained or lost ranks since the last term."""
    held = find(career.ranks, service.title) if service.title else next(iter(offered(career.ranks)), None)
    return (career.ranks.index(held), held.name) if held else (service.rank, service.title)


def _posting(life: Life) -> Posting:
    assert life.posting, "a term's steps are queued only together with its posting"
    return life.posting


def _place(career: Career, assignment: Assignment) -> str:
    return f"{career.name}, {assignment.name}" if assignment.name else career.name


def time_left(life: Life) -> str:
    if life.is_open_ended:
        return f"room for {count(life.own_game.max_terms - life.terms, 'more term')}"
    return f"{count(life.years_left, 'year')} left to fill"


def _must_stay(life: Life) -> bool:
    posting = life.posting
    return bool(posting and posting.staying and not posting.leaving and life.years_left and life.age < OLDEST)


def _mishaps(life: Life, setting: LifeSetting) -> list[game.Mishap]:
    """The career's, or else the game's. A career may count on those of a game that is newer than the character's."""
    posting = _posting(life)
    career, _ = posting.content(setting)
    newer = setting.revisions(posting.revision).game
    return offered(career.mishaps) or offered(life.own_game.mishaps) or offered(newer.mishaps)


def _attempt(life: Life, check: Check | None, setting: LifeSetting) -> Attempt:
    assert check, "the step is asked only where the assignment has this check"
    return attempt(life, check, setting)


@dataclass(frozen=True)
class Training(LifeStep):
    name = "training"
    doing = "Training"
    number: int
    of: int

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        return any_is_open(life, _posting(life).content(setting)[1].training, setting)

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        career, assignment = _posting(life).content(setting)
        return ChoosePrompt(
            step=self.name,
            title=f"What does {setting.who} learn?",
            lede=f"{_place(career, assignment)}: training {self.number} of {self.of}, one for every two years.",
            options=effect_options(life, assignment.training, setting),
        )

    def offered(self, life: Life, setting: LifeSetting) -> list[str]:
        return open_among(life, _posting(life).content(setting)[1].training, setting)

    def take(self, turn: LifeTurn, answer: object) -> None:
        career, assignment = _posting(turn.state).content(turn.setting)
        Effects((chosen_effect(turn, answer, assignment.training),), career.name).happen(turn)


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
            lede=f"{_place(career, assignment)}: every posting has its dangers.",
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
        mishaps = _mishaps(life, setting)
        table = tuple(
            Detail(name=f"On a {face}", text=brief(mishap.effects, setting, otherwise="Only the story"))
            for face, mishap in enumerate(mishaps, start=1)
        )
        lede = "Whatever it is, the career ends with this term."
        return ask_roll(self.name, [one_die(len(mishaps))], title="Something goes wrong", lede=lede, details=table)

    def take(self, turn: LifeTurn, answer: object) -> None:
        posting = _posting(turn.state)
        career, _ = posting.content(turn.setting)
        mishaps = _mishaps(turn.state, turn.setting)
        (roll,) = turn.roll("Mishap", one_die(len(mishaps)))
        mishap = mishaps[roll.total - 1]
        most, term = turn.state.own_game.mishap_years, turn.state.under_way
        years = posting.years if most is None else min(posting.years, most)
        posting = replace(posting, mishap=True, leaving=True, years=years)
        turn.change(posting=posting, under_way=replace(term, years=years) if term and years else None)
        turn.say("outcome", mishap.text or "A mishap.", career.name, told="" if mishap.text else sentences.MISHAP)
        Effects(mishap.effects, career.name).happen(turn)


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
            lede=f"{_place(career, assignment)}: the next rank is {rank.name}.",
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
    after_hooks: bool = False

    def happen(self, turn: LifeTurn) -> None:
        posting, setting = _posting(turn.state), turn.setting
        each_term = setting.once(hook, "each_term", posting.career, posting.assignment)
        if each_term and not (self.after_hooks or posting.mishap):
            turn.then(Effects(each_term, posting.career), TermYears(after_hooks=True))
            return
        pass_years(turn, posting.years, "career", posting.career)
        update_service(turn, posting, terms=turn.state.careers[posting.service].terms + 1)
        turn.say("remark", f"The term ends at {turn.state.age}")
        if after_term := setting.once(hook, "after_term", posting.career):
            turn.change(under_way=None, stint=posting.career)
            turn.then(Effects(after_term, posting.career), TermOver())
        else:
            turn.change(under_way=None, stint=posting.career, posting=None if posting.leaving else posting)


@dataclass(frozen=True)
class TermOver(LifeHappening):
    name = "term_over"

    def happen(self, turn: LifeTurn) -> None:
        if _posting(turn.state).leaving:
            turn.change(posting=None)


@dataclass(frozen=True)
class StayOrLeave(LifeStep):
    name = "stay_or_leave"
    doing = "Staying or leaving"

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        posting = life.posting
        is_undecided = posting and not (posting.leaving or _must_stay(life))
        return bool(posting and is_undecided and not life.is_over and _still_offered(posting, setting))

    def happen(self, turn: LifeTurn) -> None:
        posting = turn.state.posting
        if posting and _must_stay(turn.state) and (place := _still_offered(posting, turn.setting)):
            begin_term(turn, posting.service, *place, turn.setting.revision)
        else:
            turn.change(posting=None)

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        posting, group = _posting(life), Group(title="", layout="two")
        term = next_term(life, posting.career, setting)
        stay = Option(
            id="stay",
            label="Stay",
            text=f"Another {count(term.years, 'year')} in {posting.assignment or posting.career}, with no application.",
            unavailable=None if _still_offered(posting, setting) else GONE,
            span=term,
            group=group,
            button="Stay on",
        )
        text = "Choose a new path. Coming back needs a new application, and keeps the rank."
        return ChoosePrompt(
            step=self.name,
            title=f"{setting.who} is {life.age}. Another term?",
            lede=f"{posting.career}, with {time_left(life)}.",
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
    assignment = find(offered(career.posts), posting.assignment) if career else None
    return (career, assignment) if career and assignment else None
