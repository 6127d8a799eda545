"""Making files, and sending them to be imported."""

import csv
import io

from openpyxl import Workbook

from tests.table import ok


def send(books, file, query="", route=None):
    raw = file.encode() if isinstance(file, str) else file
    return books.gm.api.generic("POST", f"/api/v1/{route or books.route}ledger/import/?{query}", raw, "text/csv")


def look(books, file, query=""):
    return ok(send(books, file, f"preview=true&{query}"))


def ends(reply):
    return {f"{each['holder']} {each['currency']}": each["after"] for each in reply["totals"] if each["after"]}


def book_of(sheets):
    """Each sheet is a list of rows, or text with commas."""
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in csv.reader(io.StringIO(rows)) if isinstance(rows, str) else rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def enter(books, player, name, **more):
    scores = dict.fromkeys(["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"], 9)
    body = {"player": player, "method": "basic", "name": name, "attributes": scores, **more}
    return ok(books.gm.post(f"{books.route}characters/entered/", body), 201)
