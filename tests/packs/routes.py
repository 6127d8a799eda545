"""The routes of the pack editor and the book, and who may use each. A form sent with no revision is out of date."""

from tests.chargen_site.who_may import API, CAMPAIGN, GM, GM_ACTS, MEMBERS

PACK = f"{CAMPAIGN}packs/<method>/"
PAGES = ("", "about/", "import/", "export/<file_type>/", "history/", "history/<revision_id>/", "edit/<path>/")
FORMS = (
    "try/",
    "trial/",
    "game/",
    "arrange/",
    "list/<path>/",
    "edit/<path>/",
    "add/<path>/",
    "remove/<path>/",
    "history/<revision_id>/",
)
READINGS = ("game/", "behind/", "entry/", "export/<file_type>/", "revisions/", "revisions/<revision_id>/restoration/")

IN_THE_EDITOR = [
    ("GET", f"{CAMPAIGN}packs/", {}, GM_ACTS),
    *(("GET", f"{PACK}{page}", {}, GM) for page in PAGES),
    *(("POST", f"{PACK}{page}", {"do": "copy events/0"}, (403, 403, 409)) for page in FORMS),
    ("POST", f"{PACK}paste/<path>/", {"text": "Boating"}, (403, 403, 409)),
    ("GET", f"{PACK}behind/", {}, GM),
    *(("POST", f"{API}{PACK}{route}", {"game": {}}, GM) for route in ("game/", "sample/", "trial/")),
    ("POST", f"{API}{PACK}behind/", {"characters": [{"id": 1}]}, (403, 403, 409)),
    ("POST", f"{PACK}import/", {"copy": "empty", "way": "replace"}, GM),
    *(("GET", f"{API}{PACK}{route}", {}, GM) for route in READINGS),
    ("POST", f"{API}{PACK}edits/", {"action": "copy", "path": "events/0"}, GM),
    ("POST", f"{API}{PACK}imports/", {"copy": "empty"}, GM),
    ("POST", f"{API}{PACK}revisions/<revision_id>/restoration/", {}, GM),
]

BOOK = f"{CAMPAIGN}book/"
BOOK_PAGE = f"{BOOK}pages/<page_id>/"
BOOK_READINGS = ("", "chapters/<chapter_id>/", "copy/", "export/<format_name>/")
BOOK_API_READINGS = ("", "search/", "export/<format_name>/")

IN_THE_BOOK = [
    *(("GET", f"{BOOK}{page}", {}, MEMBERS) for page in BOOK_READINGS),
    *(("GET", f"{API}{BOOK}{route}", {"q": "navy"}, MEMBERS) for route in (*BOOK_API_READINGS, "pages/")),
    *(("GET", page, {}, GM) for page in (f"{BOOK}pages/new/", BOOK_PAGE)),
    *(("POST", page, {"title": "Tarn"}, GM_ACTS) for page in (f"{BOOK}pages/new/", BOOK_PAGE, f"{BOOK_PAGE}remove/")),
    ("POST", f"{BOOK_PAGE}move/", {"position": 1}, GM_ACTS),
    ("POST", f"{API}{BOOK}pages/", {"title": "Tarn"}, (403, 403, 201)),
    ("GET", f"{API}{BOOK_PAGE}", {}, MEMBERS),
    ("PATCH", f"{API}{BOOK_PAGE}", {"title": "Tarn"}, GM),
    ("DELETE", f"{API}{BOOK_PAGE}", {}, (403, 403, 204)),
]
