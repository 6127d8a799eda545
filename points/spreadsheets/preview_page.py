"""What the page of a preview shows: the questions, and a stretch of the grid with its controls."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Any

from django.core.paginator import Paginator

from campaigns import decoding
from points.spreadsheets import grid_view
from points.spreadsheets.forms import Select
from points.spreadsheets.grid_view import ShownRow
from points.spreadsheets.grids import SEPARATORS, is_a_workbook
from points.spreadsheets.planning import Plan
from points.spreadsheets.questions import MAX_PROBLEMS, Answers
from points.spreadsheets.reading import ROW_ROLES, SHEET_ROLES
from points.spreadsheets.reading.columns import CURRENCIES, NUMBERS, Column, Role
from points.spreadsheets.reading.layout import Layout

LINES_SHOWN = 20
ROWS_SHOWN = 50


def about_the_text(raw: bytes, answers: Answers, plan: Plan | None) -> Iterator[Select]:
    """Also for a file that was refused, which another encoding or separator may mend."""
    file = plan.reading.file if plan and plan.reading else None
    if is_a_workbook(raw):
        return
    if answers.charset or not file or (file.decoded and file.decoded.is_a_guess):
        spellings = dict(decoding.choices(raw))
        unsaid = spellings.get(file.decoded.charset, "Choose") if file and file.decoded else "Choose"
        yield Select("charset", "", "Which spelling is right?", unsaid, spellings, answers)
    separators = {each: each.title() for each in SEPARATORS}
    yield Select(
        "separator", "", "Between the cells", file.separator.title() if file else "Choose", separators, answers
    )


def context(plan: Plan, stretch: str | None) -> dict[str, Any]:
    findings = plan.findings
    answered = [each for each in findings.questions.values() if each.answer]
    rows = Paginator(grid_view.every_row(plan.reading) if plan.reading else [], ROWS_SHOWN)
    shown = rows.get_page(stretch)
    return {
        "plan": plan,
        "questions": [
            (each, Select(each.parameter, each.place, each.text, "Choose", each.choices, plan.answers))
            for each in (*answered[-MAX_PROBLEMS:], *findings.shown_questions)
        ],
        "problems": sorted(findings.problems.items())[:MAX_PROBLEMS],
        "tables": [_table(layout, list(its)) for layout, its in groupby(shown, lambda row: row.layout)],
        "stretch": shown.number,
        "stretches": [(number, _stretch(rows.page(number).object_list)) for number in rows.page_range],
        "lines": plan.lines[:LINES_SHOWN],
    }


def _stretch(rows: Any) -> str:
    wrong = sum(each.status == "wrong" for each in rows)
    return f"{rows[0].layout.table.spot(rows[0].number)} onward" + (f" ({wrong} wrong)" if wrong else "")


def _table(layout: Layout, rows: list[ShownRow]) -> dict[str, Any]:
    select = partial(Select, answers=layout.answers)
    unsaid = SHEET_ROLES[layout.role or "used"]
    return {
        "layout": layout,
        "selects": [select("roles", layout.place, "This table", unsaid, SHEET_ROLES), *_whose(layout, layout)],
        "columns": [
            (
                each,
                select("roles", each.place, f"Role of column {each.letter}", each.role.label, dict(Role.choices)),
                _whose(layout, each) if each.role in NUMBERS else [],
            )
            for each in layout.columns
        ],
        "rows": [
            (each, select("roles", each.place, f"Row {each.number}", each.status.title(), ROW_ROLES)) for each in rows
        ],
    }


def _whose(layout: Layout, part: Layout | Column) -> list[Select]:
    of = f" of column {part.letter}" if isinstance(part, Column) else ""
    names = {each: each for each in (*layout.labels.players, *layout.labels.characters)}
    currency = CURRENCIES[part.currency] if part.currency else "Any currency"
    return [
        Select("currencies", part.place, f"Currency{of}", currency, CURRENCIES, layout.answers),
        Select("holders", part.place, f"Holder{of}", part.holder or "Anyone’s", names, layout.answers),
    ]
