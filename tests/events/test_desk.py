"""What the desk shows, and what it costs."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.templatetags import keeping
from characters.models import Character
from events.models import Event, Message
from tests.table import ok, small_pack, words


def desk(table):
    return ok(table.gm.get(f"{table.route}desk/"))


def test_an_application_that_went_by_is_one_click_from_an_event(table, adult):
    adult.choose("Navy").roll(20)
    (item,), occasion = desk(table)["unpaused"], adult.occasion
    assert "Went by without a pause" in words(table.gm.visit(table.url("desk")))
    adult.choose("Flight")
    card = {"deck": item["card"]["deck"], "title": item["card"]["event"]["title"], "occasion": occasion}
    table.gm.send(adult.url("play"), card)
    assert adult.character.steps.last().event_title == card["title"]
    assert desk(table) == {"inbox": [], "scenes": [], "unpaused": [], "levels": []}


def test_a_review_shows_what_changed_since_the_return_and_what_was_discarded(table, child):
    first = child.until("path", name="Eve").discard()
    life = table.start(table.ann).submit().rule("return", note="Where is home?")
    table.ann.patch(life.route, {"texts": {"homeworld": "Tarn"}})
    life.give("gear: Rope").answer()
    review = ok(table.gm.get(f"{life.route}review/"))
    assert [(each["before"], each["after"]) for each in review["rewordings"]] == [("", "Tarn")]
    assert ([each["step"] for each in review["steps_since_return"]], review["discarded"]) == (["effects"], [first.id])
    page = words(table.gm.visit(life.url("gm-character")))
    assert all(each in page for each in ("Since you returned it", "Where is home?", "Now: Tarn", "Eve"))
    life.rule("return").answer()
    assert "Nothing has changed." in words(table.gm.visit(life.url("gm-character")))


def copy_of(row, **changes):
    fields = {field.attname: getattr(row, field.attname) for field in row._meta.fields if not field.primary_key}
    return type(row).objects.create(**fields | changes)


def twin(character, seat):
    """The same life for another player, which is much quicker than playing it again."""
    other = copy_of(character, player_id=seat.pk)
    for row in (*character.requests.all(), *Event.objects.filter(character=character)):
        copy_of(row, character_id=other.pk)
    for step in character.steps.all():
        copied = copy_of(step, character_id=other.pk)
        for row in (*step.terms.all(), *Message.objects.filter(step=step)):
            copy_of(row, step_id=copied.pk)


def test_the_desk_makes_as_many_queries_for_thirty_characters_as_for_three(table, waiting):
    def queries():
        counts = []
        for url in (table.url("desk"), table.url("party"), "/", None):
            keeping.parts.clear()
            with CaptureQueriesContext(connection) as made:
                assert (table.gm.visit(url) if url else table.gm.get(f"{table.route}desk/")).status_code == 200
            counts.append(len(made))
        return counts

    ok(table.gm.post(f"{waiting.route}draw/"))
    waiting.propose()
    table.start(table.ben).submit()
    scene = table.start(table.seat("Cleo")).until("path").play(open=True).say("I run.")
    queries()  # The first visit parses the pack.
    for_three = queries()

    scene.rule("close").choose("Navy").roll(20)
    went_by = scene.character
    twin(went_by, table.seat("Dan").seat)
    scene.play(open=True).say("I hide.")
    originals = list(Character.objects.all())
    for number in range(26):
        twin(originals[number % 4], table.seat(f"Player{number}").seat)

    shown = desk(table)
    assert {each["kind"] for each in shown["inbox"]} == {"gm_moment", "review", "event_open", "request_event"}
    assert (Character.objects.count(), len(shown["unpaused"])) == (30, 7)
    assert queries() == for_three


def test_a_cached_row_or_card_follows_every_change_that_it_shows(table, waiting):
    def shown(person=table.gm, page="desk"):
        return words(person.visit(table.url(page)))

    assert "Ada finished a term" in shown()
    ok(table.ann.patch(waiting.route, {"texts": {"name": "Adeline"}}))
    assert "Ada " not in shown()
    ok(table.ann.patch(waiting.route, {"appetite": "few"}))
    assert shown().lower().count("would like few events") == 2
    assert "few events" not in shown(table.ben, "party")
    drawn = ok(table.gm.post(f"{waiting.route}draw/"))["event"]["title"]
    assert f"{drawn}." in shown()
    table.house_rules(health_from="modifiers")
    assert "Health 12" in shown()
    pack = small_pack()
    pack["skills"] = [
        {"name": "Flying", "formerly": "Pilot"} if "Pilot" in str(each) else each for each in pack["skills"]
    ]
    table.publish(pack)
    assert "Flying +2" in shown()
    waiting.give("Strength +3")
    assert "Str 13" in shown()


def test_the_busiest_pages_keep_to_their_budgets_of_queries(table, waiting):
    def queries(visit):
        visit()  # The first parses the pack.
        keeping.parts.clear()
        with CaptureQueriesContext(connection) as made:
            assert visit().status_code == 200
        return sum("SAVEPOINT" not in each["sql"] for each in made)

    assert queries(lambda: table.gm.visit(table.url("desk"))) <= 9
    assert queries(lambda: table.ann.visit(waiting.url("sheet"))) <= 9
    waiting.rule("skip").choose("leave")
    versions = iter(range(waiting.version, waiting.version + 2))
    assert queries(lambda: waiting.send({"option": "Education", "version": next(versions)}, htmx=True)) <= 14


def test_without_points_the_desk_offers_game_nights_once_someone_can_play(table, submitted):
    def is_offered():
        return "switch on points" in words(table.gm.visit(table.url("desk")))

    table.house_rules(points=False, methods=["lifepath"], spe_costs={})
    assert not is_offered()
    submitted.rule("approve")
    assert is_offered()
    table.house_rules(points=True)
    assert not is_offered()


def test_the_health_of_the_wounded_is_given_once(table, submitted):
    full = submitted.rule("approve").sheet["health"]
    ok(table.gm.post(f"{submitted.route}actions/", {"action": "damage", "amount": 5}))
    shown = words(table.gm.visit(table.url("desk")))
    assert f"Health {full - 5} of {full}" in shown
    assert f"Health {full}" not in shown
