import csv
import io
import zipfile
from datetime import date, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from chargen_site import services
from points.spreadsheets import cells, importing, reading
from rules.notation.errors import RuleError
from tests.points.spreadsheets import book_of, ends, look, send
from tests.table import nothing_changes, ok, refusal, words

HEADER = "date,player,character,currency,amount,reason\n"
CLEAN = HEADER + "2024-03-01,Ann,,spe,2,Café heist\n2024-03-25,Ben,,fraction,1200,Map\n"


def workbook(*rows):
    return book_of({"Read me": [["Read me first"]], "Sheet": rows})


def meaning(raw):
    rows = reading.read(raw)
    return [
        (cells.day(r.date, "dmy"), r.player, cells.currency(r.currency), cells.amount(r.amount), r.reason) for r in rows
    ]


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        ('"' + CLEAN.strip().replace(",", '";"').replace("\n", '"\n"') + '"').encode(),
        "sep=;\nOur points\n\nWho;Notes:;Extra;Points;TYPE;Game date\n Ann ;Café heist;x;+2,0;SPE;1 March 2024\n;;;;;\n"
        "Ben;Map;;1,200;Fraction points;25.03.24\n".encode(),
        workbook(
            ["Points"],
            ["Date", "Player", "Currency", "Amount", "Reason"],
            [datetime.fromisoformat("2024-03-01"), "Ann", "SPE", 2.0, "Café heist"],
            [],
            [45376, "Ben", "fractions", "1,200", "Map"],
        ),
    ],
    ids=["BOM", "UTF-16", "Windows", "old Mac", "all quoted", "by hand", "Excel"],
)
def test_a_file_as_people_keep_it_reads_like_a_clean_one(raw):
    assert meaning(raw) == [
        (date(2024, 3, 1), "Ann", "spe", 2, "Café heist"),
        (date(2024, 3, 25), "Ben", "fraction", 1200, "Map"),
    ]


@pytest.mark.parametrize(
    ("typed", "number"), [("−3", -3), ("(3)", -3), ("2.0", 2), ("1 200", 1200), ("-1,200.00", -1200)]
)
def test_amounts(typed, number):
    assert cells.amount(typed) == number


@pytest.mark.parametrize("typed", ["2.5", "1,5", "1.200", "0", "two", "", "1e-1", "9999999999", "=1+1"])
def test_an_amount_that_is_unclear_is_refused(typed):
    with pytest.raises(RuleError):
        cells.amount(typed)


@pytest.mark.parametrize("typed", ["March 2024", "1 March", "2024", "31/02/2024", "soon", "2024-13-01"])
def test_a_date_is_never_guessed(typed):
    with pytest.raises(RuleError):
        cells.day(typed, "dmy")


@pytest.mark.parametrize(
    ("raw", "sentence"),
    [
        (b"date,player,amount\n2024-03-01,Ann,2", "which currency"),
        (HEADER.encode(), "no rows"),
        (b"date,player,currency,amount,Amount\n2024-03-01,Ann,spe,4,5", "Column E"),
        (CLEAN.replace("Café", '"Café').encode(), "Row 2 cannot be read"),
        (b"PK\x03\x04 and then nonsense", "damaged"),
        (b"x" * (5 * 2**20 + 1), "5 MB"),
        ((HEADER + "1\n" * 20_001).encode(), "20,000 rows"),
    ],
    ids=["column", "empty", "twice", "quote", "zip", "size", "rows"],
)
def test_a_file_that_cannot_be_read_says_why(raw, sentence):
    with pytest.raises(RuleError, match=sentence):
        reading.read(raw)


def test_a_workbook_is_measured_before_it_is_unzipped():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * 2**20))
    with pytest.raises(RuleError, match="50 MB"):
        reading.read(file.getvalue())


def test_every_bad_row_is_named_and_nothing_is_imported(books):
    rows = "2024-03-01,Ann,,spe,2,\n2024-03-01,Anne,,spe,1,\n\n2024-03-01,Ben,,gold,1,\n2024-03-01,Ben,,spe,1,200,Map\n"
    with nothing_changes():
        detail = refusal(send(books, HEADER + rows))
        overdrawn = refusal(send(books, HEADER + "2024-03-01,Ann,,spe,-4,\n"))
    assert [line.split(":")[0] for line in detail.splitlines()] == ["Row 3", "Row 5", "Row 6"]
    assert "Did you mean “Ann”?" in detail
    assert overdrawn.startswith("Row 2: Ann would end with -1 SPE")


def test_it_asks_whether_the_day_or_the_month_comes_first(books):
    file = HEADER + "03/04/2024,Ann,,spe,1,Map\n"
    assert "day and month could be either" in refusal(send(books, file))
    ok(send(books, file, "dates=mdy"))
    ok(send(books, file + "25/04/2024,Ben,,spe,1,Map\n"))
    assert [each["date"] for each in books.entries()[2:]] == ["2024-03-04", "2024-04-03", "2024-04-25"]


def test_an_unknown_player_is_matched_or_gets_a_seat(books):
    file = HEADER + "2024-03-01,Annie,,spe,2,\n2024-03-02,Zed,,spe,-1,Newest first\n2024-03-01,zed,,spe,5,\n"
    ok(send(books, file, "players=Annie=Ann&players=Zed=%2B"))
    assert (books.player("Ann")["spe"], books.player("Zed")["spe"]) == (5, 4)


def test_the_same_file_twice_warns_before_it_doubles_anything(books):
    with nothing_changes():
        assert ok(send(books, CLEAN, "preview=true"))["totals"][0] == {
            "holder": "Ann",
            "currency": "spe",
            "before": 3,
            "after": 5,
        }
    ok(send(books, CLEAN))
    assert "2 rows are in the ledger already" in refusal(send(books, CLEAN), 409)
    assert ok(send(books, CLEAN + "2024-04-01,Ann,,spe,1,New\n", "repeats=skip"))["rows"] == 1
    ok(send(books, CLEAN, "repeats=again"))
    assert books.player()["spe"] == 8


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_imports_into_a_new_campaign_with_the_same_balances(books, table, odo, kind):
    reasons = ["=1+1", "'=2", "-5 for cheek", "#N/A", 'a "b";\n=c']
    for reason in reasons:
        books.award("spe", 1, character=odo.id, reason=reason)
    books.award("xp", 50, character=odo.id)
    books.decide(books.ask(odo, amount=7, text="A horse"))
    raw = table.ann.get(f"{table.route}ledger/export/", kind=kind).content
    if kind == "csv":
        texts = [cell for row in csv.reader(io.StringIO(raw.decode("utf-8-sig"))) for cell in row if cell != "-7"]
        assert not [cell for cell in texts if cell.startswith(tuple("=+-@"))]
    else:
        assert {cell.data_type for row in load_workbook(io.BytesIO(raw)).active for cell in row} <= {
            "s",
            "n",
            "d",
            "inlineStr",
        }

    other = services.open_campaign(table.gm.user, "Anew").campaign
    route = f"campaigns/{other.pk}/"
    ok(table.ann.post(f"invites/{other.invites.get().code}/"))
    assert "leave its XP out" in refusal(send(books, raw, "players=Ben=%2B", route))
    ok(send(books, raw, "players=Ben=%2B&characters=Odo=-", route))
    assert [(each["username"], each["spe"]) for each in ok(table.gm.get(f"{route}players/"))["results"]] == [
        ("Ann", 1),
        ("Ben", 3),
    ]
    assert set(reasons) <= set(other.entries.values_list("reason", flat=True))
    refusal(send(books, raw, "characters=Odo=-", route), 409)
    ok(send(books, raw, "characters=Odo=-&repeats=skip", route))
    assert sum(other.entries.values_list("amount", flat=True)) == 4


def test_the_page_previews_asks_and_then_imports(books, table):
    def post(**answers):
        file = SimpleUploadedFile("points.csv", (HEADER + "2024-03-01,Zed,,spe,2,<b>Map</b>\n").encode())
        return table.gm.send(table.url("import-ledger"), {"file": file, **answers})

    with nothing_changes():
        assert "Who is “Zed”?" in words(post())
        assert "<b>Map</b>" in words(post(**{"player": "Zed", "player-is": "+"}))
    assert post(**{"player": "Zed", "player-is": "+", "confirm": ""}).status_code == 302
    assert books.player("Zed")["spe"] == 2


@pytest.mark.parametrize("cells_at", [["A1", "XFD1048576"], ["A1", "ALL2000"]], ids=["corners", "just over"])
def test_a_workbook_of_many_empty_cells_is_refused(books, cells_at):
    book, file = load_workbook(io.BytesIO(workbook())), io.BytesIO()
    for place in cells_at:
        book.active[place] = 1
    book.save(file)
    assert "1,000,000, empty ones included" in refusal(send(books, file.getvalue()), 413)


def test_libreoffices_own_format_is_read(books):
    office, rows = "urn:oasis:names:tc:opendocument:xmlns", [["Date", "Player", "SPE"], ["2024-03-01", "Ann", "2"]]
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    table = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{each}="{office}:{each}:1.0"' for each in ("office", "table", "text"))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><table:table table:name="Log">{table}</table:table>'
            "</office:document-content>",
        )
    assert ends(look(books, file.getvalue())) == {"Ann spe": 5}


def test_a_formulas_error_is_not_taken_for_an_empty_cell(books):
    reply = look(books, book_of({"Log": "Date,Ann SPE,Ben SPE\n2024-03-01,1,#REF!\n2024-03-02,1,1"}))
    assert [each["place"] for each in reply["questions"]] == ["#REF!"]


def test_a_file_that_is_not_unicode_warns_and_can_name_its_encoding(books):
    raw = (HEADER + "2024-03-01,Ann,,spe,2,Wiosłowanie\n").encode("cp1250")
    assert "Windows-1252" in look(books, raw)["warnings"][0]
    assert "not an encoding" in refusal(send(books, raw, "charset=klingon"))
    assert "Windows" not in str(ok(send(books, raw, "charset=cp1250"))["warnings"])
    assert books.entries()[-1]["reason"] == "Wiosłowanie"


def test_the_preview_gives_the_grid_and_takes_corrections(books):
    file = "Date,Player,SPE,Extra\n2024-03-01,Ann,2,1\n2024-03-02,Ann,lots,1\n"
    reply = look(books, file)
    (table,) = reply["tables"]
    assert [each["role"] for each in table["columns"]] == ["date", "player", "amount", "ignored"]
    assert [each["status"] for each in table["rows"]] == ["skipped", "used", "wrong"]
    assert [(each["parameter"], each["place"]) for each in reply["questions"]] == [("roles", "1:D"), ("words", "lots")]
    assert ends(ok(send(books, file, "roles=1:D=spent&roles=1:3=skipped"))) == {"Ann spe": 4}


@pytest.mark.parametrize("said", ["roles=1:C=gold", "roles=1:Z=spent", "roles=2=ignored", "currencies=1=gold"])
def test_a_correction_that_fits_nothing_is_refused(books, said):
    with nothing_changes():
        refusal(send(books, CLEAN, said))


def test_what_was_said_of_one_file_is_not_applied_to_the_next(books, table):
    form = {"file": SimpleUploadedFile("new.csv", CLEAN.encode()), "read": "another", "roles": "1:E=spent"}
    with nothing_changes():
        assert "3 → 5" in words(table.gm.send(table.url("import-ledger"), form | {"confirm": ""}), 409)


def test_a_workbook_shows_text_as_it_was_typed(books, table):
    books.award("spe", 1, player="Ann", reason="=1+1")
    raw = table.ann.get(f"{table.route}ledger/export/", kind="xlsx").content
    cell = list(load_workbook(io.BytesIO(raw)).active)[-1][-1]
    assert (cell.value, cell.data_type, cell.quotePrefix) == ("=1+1", "s", True)


def test_an_export_reads_no_state_and_no_more_for_more_rows(books, table, odo):
    def queries():
        with CaptureQueriesContext(connection) as made:
            table.ann.get(f"{table.route}ledger/export/", kind="csv")
        return [each["sql"] for each in made]

    books.award("xp", 1, character=odo.id)
    few = queries()
    for _ in range(3):
        books.award("xp", 1, character=odo.id)
    assert len(queries()) == len(few)
    assert not [each for each in few if '."state"' in each and 'AND "characters_character"."is_off_stage"' not in each]


def test_an_import_is_planned_again_if_the_books_moved_before_it_had_the_lock(books, table, monkeypatch):
    plans, preview = [], importing.preview

    def interrupted(*given):
        plans.append(preview(*given))
        if len(plans) == 1:
            books.award("spe", -3, player="Ann")
        return plans[-1]

    monkeypatch.setattr(importing, "preview", interrupted)
    assert "would end with -2" in refusal(send(books, HEADER + "2024-03-01,Ann,,spe,-2,A horse\n"))
    assert len(plans) == 2
