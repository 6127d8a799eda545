"""What an import asks the GM, what the GM answers, and what was found on the way."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from campaigns.dates import DateOrder
from campaigns.models import name_key
from rules.notation.errors import RuleError
from rules.notation.words import count, listing, quoted

Status = Literal["used", "skipped", "wrong"]
MAX_PROBLEMS = 50


@dataclass(frozen=True, kw_only=True)
class Answers:
    """What the GM said in a preview. The keys are names in the file, or places: `1` is a sheet, `1:C` a column of it,
    and `1:5` a row."""

    dates: DateOrder | None = None
    repeats: Literal["skip", "again"] | None = None
    players: Mapping[str, str] = field(default_factory=dict)
    """A player of the campaign, or `NEW_SEAT`."""
    characters: Mapping[str, str] = field(default_factory=dict)
    """For rows of XP: a character of the campaign, or `LEAVE_OUT`."""
    charset: str | None = None
    separator: str | None = None
    thousands: str | None = None
    minus: str | None = None
    blanks: str | None = None
    totals: str | None = None
    roles: Mapping[str, str] = field(default_factory=dict)
    currencies: Mapping[str, str] = field(default_factory=dict)
    holders: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)

    def to(self, parameter: str, place: str = "") -> str:
        given = getattr(self, parameter)
        return (given.get(place, "") if isinstance(given, Mapping) else given) or ""


class Spot(NamedTuple):
    """A row of a file. The sheet's name is empty where there is only one."""

    sheet: int
    row: int
    sheet_name: str = ""

    def __str__(self) -> str:
        return f"Sheet {quoted(self.sheet_name)}, row {self.row}" if self.sheet_name else f"Row {self.row}"

    @property
    def place(self) -> str:
        return f"{self.sheet}:{self.row}"


FIRST_ROW = Spot(1, 1)


@dataclass(frozen=True)
class Question:
    parameter: str
    place: str
    text: str
    why: str
    choices: Mapping[str, str]
    spot: Spot
    answer: str = ""

    @property
    def sentence(self) -> str:
        """For a program's user, who has no list to choose from."""
        name = f"{self.parameter}={self.place}=" if self.place else f"{self.parameter}="
        return f"{self.spot}: {self.why} {self.text} Send {name} with {listing(list(self.choices)[:12], 'or')}."


class UnansweredError(RuleError):
    """A row cannot be read before a question is answered."""


class SkippedError(Exception):
    """A row holds nothing to enter. Its sentence is the row's note."""


class Findings:
    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self.questions: dict[tuple[str, str], Question] = {}
        self.problems: dict[Spot, str] = {}
        self.marks: dict[Spot, tuple[Status, str]] = {}
        self.warnings: list[str] = []

    @property
    def unanswered(self) -> list[Question]:
        return [each for each in self.questions.values() if not each.answer]

    @property
    def shown_questions(self) -> list[Question]:
        return self.unanswered[:MAX_PROBLEMS]

    @property
    def obstacles(self) -> list[str]:
        found = [(spot, f"{spot}: {problem}") for spot, problem in self.problems.items()]
        found += [(each.spot, each.sentence) for each in self.unanswered]
        more = [f"And {count(len(found) - MAX_PROBLEMS, 'more problem')}."] if len(found) > MAX_PROBLEMS else []
        return [sentence for _, sentence in sorted(found)[:MAX_PROBLEMS]] + more

    @property
    def is_settled(self) -> bool:
        return not (self.problems or self.unanswered)

    def ask(self, parameter: str, place: str, spot: Spot, why: str, text: str, choices: Mapping[str, str]) -> str:
        """The answer, if there is one yet. A question is asked once, for the first row that needs it."""
        if (parameter, place) not in self.questions:
            answer = self.answers.to(parameter, place)
            if answer and answer not in choices:
                answer = next((each for each in choices if name_key(each) == name_key(answer)), "")
            self.questions[parameter, place] = Question(parameter, place, text, why, choices, spot, answer)
        return self.questions[parameter, place].answer

    def need(self, parameter: str, place: str, spot: Spot, why: str, text: str, choices: Mapping[str, str]) -> str:
        if answer := self.ask(parameter, place, spot, why, text, choices):
            return answer
        raise UnansweredError(why)

    def mark(self, spot: Spot, status: Status, note: str = "") -> None:
        """A row with several amounts stays wrong if one of them is."""
        if self.marks.get(spot, ("",))[0] != "wrong":
            self.marks[spot] = status, note

    @contextmanager
    def about(self, spot: Spot) -> Iterator[None]:
        try:
            yield
        except SkippedError as why:
            self.mark(spot, "skipped", str(why))
        except RuleError as error:
            self.mark(spot, "wrong", str(error))
            if not isinstance(error, UnansweredError):
                self.problems.setdefault(spot, str(error))
