from django.test import Client

from tests.table import ok


def book_of(table):
    return ok(table.ann.get(f"{table.route}book/"))


def found(table, query):
    return ok(table.ann.get(f"{table.route}book/search/", q=query))["results"]


def copied(table, format_name, chapter=""):
    return table.ann.get(f"{table.route}book/export/{format_name}/", chapter=chapter).content.decode()


def every_form(table):
    """Each page, fragment, copy and API reply that has any of the book, for a player and for a guest."""
    book = book_of(table)
    entries = {each["id"]: each["parts"] for pack in book["packs"] for each in pack["chapters"]}
    chapters = [*(f"page-{page['id']}" for page in book["pages"]), *entries]
    doors = [
        (table.ann.browser, table.url("book"), table.ann.api, f"/api/v1/{table.route}book/"),
        (Client(), f"/join/{table.code}/book/", Client(), f"/api/v1/invites/{table.code}/book/"),
    ]
    for browser, home, program, api in doors:
        replies = [browser.get(home), browser.get(home, {"q": "e"}), browser.get(f"{home}copy/")]
        replies += [program.get(api), program.get(f"{api}search/", {"q": "e"})]
        replies += [browser.get(f"{home}chapters/{each}/") for each in chapters]
        for name in ("bbcode", "markdown"):
            replies += [browser.get(f"{home}export/{name}/"), program.get(f"{api}export/{name}/")]
        for entry in entries["lifepath-careers"]:
            for headers in ({}, {"HX-Request": "true"}):
                url = f"{home}chapters/lifepath-careers/"
                replies.append(browser.get(url, {"entry": entry["title"]}, headers=headers))
        for reply in replies:
            assert reply.status_code == 200, reply.request
            yield reply
