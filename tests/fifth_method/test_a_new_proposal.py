"""A method that takes one more kind of proposal needs no word of it anywhere else."""

from django.urls import reverse

from rules.array.method import Array
from rules.array.pack import Origin
from rules.core.proposals import NAME, EntryKind
from tests.table import ok, words

ORIGIN = EntryKind(name="origin", noun="an origin", key="origins", model=Origin, parts=(NAME,))


def test_it_is_proposed_in_a_page_or_the_api_and_approved_from_the_desk(table, monkeypatch):
    monkeypatch.setattr(Array, "proposals", (*Array.proposals, ORIGIN))
    character = ok(table.ann.post(f"{table.route}characters/", {"method": "array"}), 201)["id"]
    table.ann.send(reverse("propose-entry", args=[character, "origin"]), {"name": "Clone"})
    body = {"kind": "origin", "character": character, "entry": {"name": "Ghost"}}
    ok(table.ann.post(f"{table.route}requests/", body), 201)

    assert words(table.gm.visit(table.url("desk"))).count("Ann proposes an origin") == 2
    for request in ok(table.gm.get(f"{table.route}requests/"))["results"]:
        ok(table.gm.post(f"requests/{request['id']}/decision/", {"approve": True}))
    origins = ok(table.gm.get(f"{table.route}packs/array/"))["origins"]
    assert [origin["name"] for origin in origins[-2:]] == ["Clone", "Ghost"]
