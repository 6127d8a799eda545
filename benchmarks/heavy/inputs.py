"""What the heavy requests send."""

import json
from datetime import date, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from PIL import Image


def large_picture() -> bytes:
    Image.new("RGB", (7000, 7000), "teal").save(file := BytesIO(), "PNG")
    return file.getvalue()


def empty_events() -> bytes:
    decks = [{"name": f"Deck {number}", "events": [{}] * 1000} for number in range(400)]
    return json.dumps({"decks": decks}).encode()


def large_pack(starter: dict[str, Any], edition: int) -> bytes:
    events = [{"title": f"Event {number}", "text": f"Edition {edition} of a long night."} for number in range(800)]
    decks = [{"name": f"Deck {number}", "events": events} for number in range(8)]
    return json.dumps(starter | {"decks": [*starter["decks"], *decks]}).encode()


def empty_cells() -> bytes:
    Workbook().save(plain := BytesIO())
    rows = (b"<row>" + b"<c/>" * 1000 + b"</row>") * 12_000
    with ZipFile(plain) as book, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as filled:
        for name in book.namelist():
            is_a_sheet = name.endswith("sheet1.xml")
            filled.writestr(
                name, b"<worksheet><sheetData>%b</sheetData></worksheet>" % rows if is_a_sheet else book.read(name)
            )
    return file.getvalue()


def long_ledger(player: str) -> bytes:
    rows = (f"{date(2016, 1, 1) + timedelta(n // 6)},{player},spe,1,Evening {n}" for n in range(19_999))
    return "\n".join(["date,player,currency,amount,reason", *rows]).encode()
