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
    careers = [{"name": f"Career {number}", "events": [{}] * 1000} for number in range(200)]
    schools = [{"name": f"School {number}", "events": [{}] * 1000} for number in range(100)]
    return json.dumps({"careers": careers, "schools": schools}).encode()


def large_pack(starter: dict[str, Any], edition: int) -> bytes:
    events = [{"title": f"Event {number}", "text": f"Edition {edition} of a long night."} for number in range(800)]
    careers = [career | {"events": events} for career in starter["careers"][:8]]
    return json.dumps(starter | {"careers": careers + starter["careers"][8:]}).encode()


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
