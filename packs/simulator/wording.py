"""A report's findings in sentences, for the page and the command line alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from packs.simulator.report import GroupKind, Missing, Report
from rules.notation.words import count, listing, percent

KINDS: dict[GroupKind, str] = {
    "table": "Tables",
    "options": "Options",
    "ranks": "Ranks",
    "mishaps": "Mishaps",
    "events": "Events",
}


@dataclass(frozen=True)
class Finding:
    title: str
    text: str = ""
    is_bad: bool = True
    lines: Sequence[tuple[str, str]] = ()
    """A name, and what there is to say of it."""


def lives(many: int) -> str:
    return count(many, "life", "lives")


def summary(report: Report) -> str:
    died, stuck = (sum(each.lives for each in lost) for lost in (report.deaths, report.stuck))
    sentences = ["Every life ends with a finished character."] * (report.finished == report.lives)
    if died or stuck:
        shares = {"are finished": report.finished or 0, "end in death": died, "do not end": stuck}
        ends = [f"{percent(many / report.lives)} {end}" for end, many in shares.items() if many]
        sentences.append(f"Of these lives, {listing(ends)}.")
    if report.ages:
        sentences.append(
            f"The average character has {report.skill_levels:.1f} skill levels, "
            f"and lost {report.years_refused:.1f} years to refusals."
        )
    elif report.skill_levels:
        sentences.append(f"The average character has {report.skill_levels:.1f} skill levels.")
    return " ".join(sentences)


def findings(report: Report) -> Iterator[Finding]:
    """The gravest first."""
    for stuck in report.stuck:
        yield Finding(f"{lives(stuck.lives)} stuck at {stuck.step}", stuck.why)
    for title, many in report.cut_short.items():
        yield Finding(title, f"Its effects went on without end in {lives(many)}, and the rest were dropped.")
    yield from (Finding(outlier.career, outlier.text) for outlier in report.outliers)
    if report.careers and not report.outliers:
        text = "All are close to the middle career. One that few lives tried is not judged."
        yield Finding("No career stands out", text, is_bad=False)
    if report.untrained_skills:
        yield Finding("Skills that nothing trains", listing(report.untrained_skills))
    yield from _unseen_events(report) if report.finished is None else _missing(report)
    if report.careers and not report.has_events:
        yield Finding("No events were played", "The house rules have no GM moments.", is_bad=False)


def _missing(report: Report) -> Iterator[Finding]:
    if never := [(_place(each), each.why) for each in report.unreachable]:
        yield Finding(f"{count(len(never), 'thing')} can never be reached", "The pack itself proves it.", lines=never)
    if unseen := [(_place(each), "") for each in report.unseen]:
        text = "Nothing proves that they cannot. More lives, or the random player, may reach them."
        yield Finding(f"{count(len(unseen), 'thing')} did not come up in these lives", text, False, unseen)
    if not (never or unseen):
        yield Finding("Everything came up", "Each row and option that the pack lists was taken.", is_bad=False)


def _unseen_events(report: Report) -> Iterator[Finding]:
    """A report that was stored with no `unseen` has only these."""
    if lines := [(each.title, each.deck) for each in report.unseen_events]:
        yield Finding(f"{count(len(lines), 'event')} did not come up in these lives", is_bad=False, lines=lines)


def _place(missing: Missing) -> str:
    return " › ".join(filter(None, [KINDS[missing.kind], missing.group, missing.name]))
