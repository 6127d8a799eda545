import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible, follow, open_table, press

pytestmark = pytest.mark.tour

# In this group's book, “Out” counts the nights that somebody stayed away.
LEDGER = "Date;Player;SPE;Out;Notes\n2024-03-16;Ann;4;1;Wiosłowanie\n2024-03-23;Ann;3;2;Map\nTotal;Ann;7;;\n"


def test_a_gm_corrects_a_column_imports_and_undoes_it(server, person):
    gm = person(timezone_id="America/Chicago")
    open_table(gm, server, also="Basic")
    follow(gm, "House rules")
    expect(gm.get_by_label("Time zone")).to_have_value("America/Chicago")
    gm.goto(f"{server.url}/campaigns/1/points/import/")
    gm.get_by_label("The file").set_input_files({"name": "old.csv", "mimeType": "", "buffer": LEDGER.encode("cp1250")})
    gm.get_by_label("Who is “Ann”?").select_option(label="Someone new: add a seat")
    expect(gm.get_by_text("0 → 4")).to_be_visible()

    gm.get_by_label("Role of column D").select_option(label="Ignored")
    expect(gm.get_by_text("0 → 7")).to_be_visible()
    gm.get_by_label("Which spelling is right?").select_option("cp1250")
    expect(gm.get_by_role("cell", name="Wiosłowanie")).to_be_visible()
    assert_accessible(gm)
    press(gm, "Import 2 rows")
    expect(gm.get_by_text("leaves 7")).to_be_visible()

    follow(gm, "Import")
    follow(gm, "Undo old.csv")
    press(gm, "Undo it")
    expect(gm.get_by_text("leaves 0")).to_be_visible()
