import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible, follow, open_table, press

pytestmark = pytest.mark.tour


def test_a_gm_cancels_a_long_run_and_reads_a_short_one(server, person):
    gm = person()
    open_table(gm, server)
    follow(gm, "Packs")
    follow(gm, "Simulator")
    gm.get_by_label("Lives").fill("100000")
    press(gm, "Play the lives")
    expect(gm.get_by_text("of 100,000 played")).to_be_visible(timeout=60_000)
    press(gm, "Cancel")

    # It would wait minutes for its turn if the first had gone on.
    gm.get_by_label("Lives").fill("60")
    press(gm, "Play the lives")
    expect(gm.get_by_role("heading", name="Worth a look")).to_be_visible(timeout=60_000)
    # Each bar stands on the axis.
    bars = gm.get_by_role("img", name="A histogram").first.locator("rect")
    feet = bars.evaluate_all(
        "bars => bars.map(bar => bar.getBoundingClientRect()).filter(box => box.height).map(box => box.bottom)"
    )
    assert max(feet) - min(feet) < 1
    gm.get_by_text("As a table").first.click()
    expect(gm.get_by_role("rowheader", name="Navy", exact=True)).to_be_visible()
    assert_accessible(gm)
