"""What people type stays text on every page."""

from tests.table import BACKGROUND, SMALL_PACK, ok, words

MARKUP = "\"'><xss>"


def assert_all_text(life, *replies):
    table = life.table
    shared = ["/", table.url("party"), table.url("house-rules"), f"/join/{table.code}/"]
    shared += [life.url(page) for page in ("wizard", "sheet", "journal", "words")]
    for_gm = ["/account/", table.url("desk"), table.url("players")]
    for_gm += [life.url(page) for page in ("gm-character", "decks", "compose")]
    pages = [table.ann.visit(each) for each in shared] + [table.gm.visit(each) for each in for_gm]
    for reply in (*replies, *pages):
        assert reply.status_code < 500
        assert "<xss" not in reply.content.decode(), reply.request["PATH_INFO"]
    assert MARKUP in words(table.gm.visit(life.url("sheet")))


def test_a_players_words(table, child):
    ok(table.gm.patch(table.route, {"name": MARKUP}))
    ok(table.gm.post("account/tokens/", {"label": MARKUP}), 201)
    fields = [each["id"] for each in child.until("identity").prompt["fields"]]
    refused = child.send(dict.fromkeys(fields, MARKUP) | {"name": ""})
    child.answer(dict.fromkeys(fields, MARKUP)).answer(dict.fromkeys(BACKGROUND, MARKUP))
    faces = child.send({"dice": MARKUP})
    child.roll(1, 1, 1)
    assert_all_text(
        child, refused, faces, child.send({"option": MARKUP}), child.send({"version": 0}, page="back", htmx=True)
    )
    child.submit()
    assert_all_text(child)
    table.gm.send(child.url("review"), {"version": child.version, "verdict": "return", "note": MARKUP})
    assert_all_text(child.look())
    assert_all_text(child.rule("reject", note=MARKUP))


def test_a_gms_event(adult):
    effects = [f"gear: {MARKUP}", f"ally: {MARKUP}"]
    choice = {"label": MARKUP, "text": MARKUP, "check": {"attribute": "Wits", "difficulty": 1}}
    choice["success"] = {"text": MARKUP, "effects": effects}
    adult.play(MARKUP, text=MARKUP, gm_note=MARKUP, effects=effects, choices=[choice], open=True)
    assert_all_text(adult, adult.send({"option": MARKUP}, page="preview", htmx=True))
    assert_all_text(adult.choose(MARKUP).roll(20))


def test_a_packs_names(table, adult):
    pack = SMALL_PACK.read_text(encoding="utf-8")
    for name in ("Navy", "Flight", "Rating", "Grey ships", "A windfall", "The freighter"):
        pack = pack.replace(name, f"{name}<xss>")
    ok(table.gm.put(f"{table.route}packs/lifepath/", pack, content_type="application/yaml"))
    adult.give(f"gear: {MARKUP}")
    assert_all_text(adult, adult.send({"option": "Navy<xss>"}, page="preview", htmx=True))
    assert_all_text(adult.choose("Navy<xss>").roll(20).choose("Flight<xss>", "Pilot +1", "Pilot +1").roll(20).roll(1))
