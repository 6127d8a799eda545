"""Brings a page that lists the party up to date by sending only the rows of those who have changed."""

import zlib
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import reswap

from campaigns import pages
from characters.dossier import Dossier
from characters.party.roster import Party, Row
from rules.notation.words import whole_number

Elsewhere = Callable[[Dossier], object]
"""All that a page shows of a character outside its row and the rolls."""
MOST_ROWS = 50


def marked(party: Party, elsewhere: Elsewhere) -> list[tuple[Row, str]]:
    """Each row, with the mark that its page sends when that character has changed."""
    return [
        (row, f"{row.dossier.character.pk}-{zlib.crc32(repr(elsewhere(row.dossier)).encode())}") for row in party.rows
    ]


def asked_for(request: HttpRequest) -> tuple[int, ...]:
    ids = [whole_number(each.partition("-")[0], digits=17) for each in request.GET.getlist("row")]
    return tuple(filter(None, ids)) if pages.is_htmx(request) and len(ids) <= MOST_ROWS else ()


def alone(request: HttpRequest, few: Party, elsewhere: Elsewhere) -> HttpResponse | None:
    """None if more than the rows has changed, so that the whole page must be drawn again."""
    rows = marked(few, elsewhere)
    if {mark for _, mark in rows} != set(request.GET.getlist("row")):
        return None
    context = {"viewer": few.viewer, "party": few, "rows": rows, "in_place": True}
    return reswap(render(request, "parts/changed_rows.html", context), "none")
