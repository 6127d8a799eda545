"""The PDF as a sheet to play from."""

from dataclasses import replace

import pytest

from characters.dossier import Dossier
from characters.exports import document, pdf
from characters.journal.reading import JournalRecord
from rules.core.sheets import Entry, Pool, Section
from tests.characters.exports.test_formats import pages
from tests.characters.finished import export, finish
from tests.games import game_pack
from tests.table import ok


def texts(file):
    return [" ".join(page.extract_text().split()) for page in pages(file)]


@pytest.mark.parametrize("paper", pdf.PAPERS)
def test_the_first_page_has_all_that_is_needed_in_play_and_the_story_follows(submitted, paper):
    submitted.rule("approve").rule("level", level=2).act("damage", amount=3).act("add_gear", name="Flare", amount=2)
    first, second = texts(export(submitted, "pdf", paper=paper))
    assert all(each in first for each in ("Health 30 of 33 NOW", "Untrained skills", "Pilot −4", "Flare × 2", "Notes"))
    assert first.index("Level 2") < first.index("Skills") < first.index("Flare")
    assert ("Life story" in first, "Life story" in second) == (False, True)


def test_the_game_names_the_look_and_the_old_school_has_the_classic_one(table):
    table.house_rules(methods=["basic", "custom"])
    pack = game_pack("custom")
    pack["game"]["look"] = "classic"
    ok(table.gm.put(f"{table.route}packs/custom/", pack))
    for method, has_blank_boxes in (("basic", True), ("custom", False)):
        hero = finish(table, method)
        first = texts(export(hero, "pdf"))[0]
        assert ("Character record" in first, "To hit" in first) == (True, has_blank_boxes)
        assert 'data-look="classic"' in table.ann.visit(hero.url("sheet")).content.decode()


@pytest.mark.parametrize("look", ["dossier", "classic"])
def test_no_heading_is_parted_from_what_it_heads(submitted, look):
    told = replace(document.of(JournalRecord(Dossier.open(submitted.character))), look=look)
    traits = tuple(Section(f"Head{n}.", (Entry(f"Body{n}.", "", "So it went. " * (n % 5 * 4)),)) for n in range(70))
    story = tuple(
        document.Passage("event", 20, f"Head{n}.", (f"Body{n}. {'So it went. ' * (n % 7 * 5)}",), ())
        for n in range(70, 170)
    )
    read = [page.upper() for page in texts(pdf.typeset([replace(told, traits=traits, story=story)], "Long", "a4"))]
    found = [(f"HEAD{n}." in page, f"BODY{n}." in page) for n in range(170) for page in read]
    assert (set(found), found.count((True, True))) == ({(True, True), (False, False)}, 170)


@pytest.mark.parametrize("look", ["dossier", "classic"])
def test_a_game_with_very_many_numbers_loses_none(submitted, look):
    told = replace(document.of(JournalRecord(Dossier.open(submitted.character))), look=look)
    figures = tuple(Entry(f"F{n}.", "1,000,000") for n in range(70))
    pools = tuple(Pool(f"p{n}", f"P{n}.", n, n * 3, "spent" * (n < 2)) for n in range(30))
    read = " ".join(texts(pdf.typeset([replace(told, vitals=figures, every_pool=pools)], "Many", "a4")))
    assert [each.name for each in (*figures, *pools) if each.name not in read] == []
