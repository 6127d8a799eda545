"""However a ledger is laid out, it gives the balances that were meant or a question, and never another number."""

import csv
import io
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
import yaml

from points.spreadsheets import importing
from points.spreadsheets.questions import Answers
from tests.points.books import Books
from tests.points.spreadsheets import book_of, ends, enter, look
from tests.table import Table

LEDGERS = yaml.safe_load((Path(__file__).parent / "ledgers.yaml").read_text(encoding="utf-8"))
PLAYERS = ("Ann", "Ben", "Cleo")
CURRENCIES = {"spe": "SPE", "fraction": "Fraction points"}


@pytest.fixture
def books(db):
    books = Books(Table(starting_spe=0))
    books.table.seat("Cleo")
    for player, name in (("Ann", "Odo"), ("Ann", "Pip"), ("Ben", "Quill")):
        enter(books, player, name)
    return books


def fault_in(books, ledger):
    file = ledger.get("text") or book_of(ledger["sheets"])
    reply = look(books, file)
    if "answers" in ledger:
        if not reply["obstacles"]:
            return f"Nothing is asked: {ends(reply)}"
        reply = look(books, file, ledger["answers"])
    return reply["obstacles"] or (ends(reply) != ledger["ends"] and ends(reply))


def test_ledgers_as_groups_keep_them(books):
    assert {name: fault for name, ledger in LEDGERS.items() if (fault := fault_in(books, ledger))} == {}


def history(chance):
    """Entries of (day, player, currency, amount), and what they come to."""
    day, held, entries = date(2022, 11, 5), Counter(), []
    for _ in range(chance.randint(2, 7)):
        day += timedelta(days=7 * chance.randint(1, 4))
        for player in chance.sample(PLAYERS, chance.randint(1, 3)):
            currency = chance.choice(["spe", "spe", "fraction"])
            amount = chance.choice([1, 2, 3, 1200, -1, -2])
            amount = amount if held[f"{player} {currency}"] + amount >= 0 else -amount
            held[f"{player} {currency}"] += amount
            entries.append((day, player, currency, amount))
    return entries, dict(+held)


def long_table(entries, chance, spell, *, with_players=True):
    way, has_balance = chance.choice(["signed", "columns", "word"]), chance.random() < 0.4
    held, rows = Counter(), []
    for day, player, currency, amount in entries:
        held[player, currency] += amount
        row = {"Date": spell(day), "Currency": CURRENCIES[currency], "Notes": "Café"}
        row |= {"Player": player} if with_players else {}
        row |= {
            "signed": {"Amount": chance.choice(["{}", "{:+}", "{:,}", "{}.0"]).format(amount)},
            "columns": {"Earned": max(amount, 0) or "", "Spent": max(-amount, 0) or ""},
            "word": {"Points": abs(amount), "In/Out": "Earned" if amount > 0 else "Spent"},
        }[way]
        rows.append(row | ({"Balance": held[player, currency]} if has_balance else {}))
    headings = chance.sample(list(rows[0]), len(rows[0]))
    rows = rows[:: chance.choice([1, -1])]
    if chance.random() < 0.3:
        rows = [
            row | {"Date": ""} if above.get("Date") == row["Date"] else row
            for above, row in zip([{}, *rows], rows, strict=False)
        ]
    if way == "signed" and chance.random() < 0.4:
        for (player, currency), total in held.items():
            rows.append({"Player": player, "Currency": CURRENCIES[currency], "Amount": total, "Notes": "Total"})
    return [headings, *([row.get(each, "") for each in headings] for row in rows)]


def wide_table(entries, chance, spell):
    """A column for each player or for each game."""
    amounts = {(day, player): amount for day, player, _, amount in entries}
    days = sorted({day for day, _ in amounts})
    rows = [["Date", *PLAYERS], *([spell(day), *(amounts.get((day, each), "") for each in PLAYERS)] for day in days)]
    if chance.random() < 0.5:
        rows.append(["Total", *(sum(amounts.get((day, each), 0) for day in days) for each in PLAYERS)])
    return rows if chance.random() < 0.5 else list(zip(["Player", *PLAYERS], *rows[1:], strict=True))


def split_by(entries, key):
    return {name: [each for each in entries if key(each) == name] for name in sorted(set(map(key, entries)))}


def written(entries, chance):
    form = chance.choice(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%y", "%a %d %b %Y", "%B %d, %Y", "%y-%m-%d"])

    def spell(day):
        return day.strftime(form)

    match chance.choice(["one", "one", "player", "year", "currency"]):
        case "one":
            tables = {"Our points": long_table(entries, chance, spell)}
        case "player":
            parts = split_by(entries, lambda each: each[1])
            tables = {name: long_table(part, chance, spell, with_players=False) for name, part in parts.items()}
        case "year":
            parts = split_by(entries, lambda each: str(each[0].year))
            tables = {name: long_table(part, chance, spell) for name, part in parts.items()}
        case "currency":
            parts = split_by(entries, lambda each: CURRENCIES[each[2]])
            tables = {name: wide_table(part, chance, spell) for name, part in parts.items()}
    # A workbook takes longer to open, so most have their tables under each other.
    if chance.random() < 0.04:
        return book_of(tables)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=chance.choice(",;\t"))
    for title, rows in tables.items():
        writer.writerows([[title], *rows, []])
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def test_one_ledger_in_many_layouts_gives_its_balances_or_a_question(books):
    seeds, read = range(120), 0
    for seed in seeds:
        chance = Random(seed)
        entries, balances = history(chance)
        raw = written(entries, chance)
        plan = importing.preview(books.gm.seat, raw, Answers())
        if plan.obstacles:
            assert plan.findings.unanswered, (seed, raw, plan.obstacles)
        else:
            read += 1
            assert {f"{each.holder} {each.currency}": each.after for each in plan.totals if each.after} == balances, (
                seed
            )
            assert sorted((each.date, each.holder, each.currency, each.amount) for each in plan.lines) == sorted(
                entries
            )
    # Asking about everything would also pass the above.
    assert read > 0.7 * len(seeds)
