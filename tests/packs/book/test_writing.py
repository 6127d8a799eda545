import pytest

from packs.book import services
from packs.models import Page
from tests.forms import forms_in
from tests.packs.book.forms_of_it import book_of
from tests.table import Person, error_beside, nothing_changes, ok, refusal, words


def order(table):
    return [(page["position"], page["title"]) for page in book_of(table)["pages"]]


def test_pages_are_written_ordered_and_removed(table, write):
    first, second, _ = write("A", "Kept"), write("B"), write("C", position=1)
    assert order(table) == [(1, "C"), (2, "A"), (3, "B")]
    moved = ok(table.gm.patch(f"{table.route}book/pages/{first['id']}/", {"position": 99}))
    assert (moved["position"], moved["text"]) == (3, "Kept")
    table.gm.send(table.url("move-page", second["id"]), {"position": 1})
    assert order(table) == [(1, "B"), (2, "C"), (3, "A")]
    table.gm.send(table.url("remove-page", second["id"]))
    assert order(table) == [(1, "C"), (2, "A")]
    assert ok(table.gm.patch(f"{table.route}book/pages/{first['id']}/", {"text": ""}))["text"] == ""


def test_an_old_form_undoes_nobodys_work(table, write):
    page = write("Tarn", "Cold")
    url = table.url("edit-page", page["id"])
    form = next(each for each in forms_in(table.gm.visit(url)) if "title" in each.values)
    table.gm.patch(f"{table.route}book/pages/{page['id']}/", {"text": "Warm"})
    assert "Warm" in error_beside(table.gm.send(url, form.values | {"text": "Wet"}), "id_text")
    table.gm.send(url, form.values | {"title": "Pell"})
    assert list(Page.objects.values_list("title", "text")) == [("Pell", "Warm")]


@pytest.mark.parametrize(
    ("field", "typed", "sentence"),
    [
        ("title", "x" * 101, "the limit is 100"),
        ("text", "x" * 20_001, "the limit is 20,000"),
        ("text", "a\0b", "cannot be stored"),
        ("text", "|a" * 21 + "\n" + "|-" * 21 + "\na" * 500, "at most 10,000 cells"),
        ("text", "[a]: https://example.org/" + "x" * 1000 + "\n\n" + "[a] " * 400, "too large to show"),
    ],
    ids=lambda value: value[:12].replace("\0", ""),
)
def test_a_page_past_a_limit_is_refused_and_kept_in_the_form(table, field, typed, sentence):
    page = {"title": "Tarn", "text": "Cold", field: typed}
    with nothing_changes():
        assert sentence in refusal(table.gm.post(f"{table.route}book/pages/", page))
        reply = table.gm.send(table.url("add-page"), page)
    assert sentence in error_beside(reply, f"id_{field}")
    assert typed in reply.content.decode()


def test_a_full_book_takes_no_more(table, write):
    Page.objects.bulk_create(
        Page(campaign=table.campaign, position=n, title="A") for n in range(1, services.MOST_PAGES)
    )
    assert write()["position"] == services.MOST_PAGES
    assert "the limit is 100 pages" in refusal(table.gm.post(f"{table.route}book/pages/", {"title": "More"}))


def test_a_place_that_is_none(table, write):
    page = write()["id"]
    with nothing_changes():
        for position in (0, -1, "first", 10**30):
            assert "position" in refusal(table.gm.patch(f"{table.route}book/pages/{page}/", {"position": position}))
            assert "counted from 1" in words(table.gm.send(table.url("move-page", page), {"position": position}), 400)


def test_another_campaigns_page_is_not_found(table, write):
    page, rival = write()["id"], Person("Rita", may_open_campaigns=True)
    theirs = f"campaigns/{ok(rival.post('campaigns/', {'name': 'Other'}), 201)['id']}/book/"
    with nothing_changes():
        for page_id in (page, 10**30):
            route = f"{theirs}pages/{page_id}/"
            replies = rival.get(route), rival.patch(route, {"title": "Mine"}), rival.delete(route)
            assert [each.status_code for each in replies] == [404] * 3
        assert rival.visit(f"/{theirs}chapters/page-{page}/").status_code == 404


def test_the_contents_need_no_query_for_each_page(table, write, django_assert_max_num_queries):
    table.gm.visit(table.url("book"))
    for number in range(12):
        write(f"World {number}")
    with django_assert_max_num_queries(7):
        assert "World 11" in words(table.gm.visit(table.url("book")))
