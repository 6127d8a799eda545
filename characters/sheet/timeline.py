"""A life from its first age to the starting age, as bars."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from django.db.models import QuerySet

from campaigns.caching import built_once
from characters.models import Character, Term
from rules.core.journal import Span, SpanKind
from rules.core.sheets import Years
from rules.notation.words import count


@dataclass(frozen=True)
class Bar:
    kind: str
    label: str
    age: int
    years: int
    is_ahead: bool = False

    @property
    def until(self) -> int:
        return self.age + self.years

    @property
    def caption(self) -> str:
        """A year is too narrow for words, and the hatching of a refusal would hide them."""
        return self.label if self.years > 1 else "+1" if self.kind == "focus" else ""

    @property
    def description(self) -> str:
        return f"{self.age} to {self.until}: {'turned down by ' if self.kind == 'failed' else ''}{self.label}"


@dataclass(frozen=True)
class Timeline:
    years: Years
    bars: Sequence[Bar]

    @property
    def kinds(self) -> set[str]:
        return {bar.kind for bar in self.bars}

    @property
    def length(self) -> int:
        return self.years.last - self.years.first


@built_once
def _lived() -> QuerySet[Term, tuple[int, str, str, int, int]]:
    return Term.objects.filter(step__undone=False).values_list("step__character", "kind", "label", "age", "years")


def spans_of(characters: Iterable[Character]) -> defaultdict[int, list[Span]]:
    spans = defaultdict(list)
    for owner, kind, label, age, years in _lived().filter(step__character__in=[each.pk for each in characters]):
        spans[owner].append(Span(cast(SpanKind, kind), label, age, years))
    return spans


def timeline(years: Years | None, lived: Sequence[Span], considered: Span | None = None) -> Timeline | None:
    """`considered` is the option that the player is looking at, which shows dashed like a term under way."""
    if years is None:
        return None
    bars = [Bar(span.kind, span.label, span.age, span.years) for span in lived]
    age, ahead = years.now, considered or years.under_way
    if ahead and age < years.last:
        label = f"{ahead.label}?" if considered else ahead.label
        bars.append(Bar(ahead.kind, label, age, min(ahead.years, years.last - age), is_ahead=True))
        age = bars[-1].until
    if age < years.last:
        bars.append(
            Bar(
                "left",
                "As long as you like" if years.is_open_ended else count(years.last - age, "more year"),
                age,
                years.last - age,
            )
        )
    return Timeline(years, bars)
