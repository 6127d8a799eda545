"""The pack editor's routes, and who may use each. A form sent with no revision is out of date."""

from tests.chargen_site.who_may import API, CAMPAIGN, GM, GM_ACTS

PACK = f"{CAMPAIGN}packs/<method>/"
PAGES = ("", "about/", "import/", "export/<file_type>/", "history/", "history/<revision_id>/", "edit/<path>/")
FORMS = ("try/", "arrange/", "list/<path>/", "edit/<path>/", "add/<path>/", "remove/<path>/", "history/<revision_id>/")
READINGS = ("entry/", "export/<file_type>/", "revisions/", "revisions/<revision_id>/restoration/")

IN_THE_EDITOR = [
    ("GET", f"{CAMPAIGN}packs/", {}, GM_ACTS),
    *(("GET", f"{PACK}{page}", {}, GM) for page in PAGES),
    *(("POST", f"{PACK}{page}", {"do": "copy events/0"}, (403, 403, 409)) for page in FORMS),
    ("POST", f"{PACK}import/", {"copy": "empty", "way": "replace"}, GM),
    *(("GET", f"{API}{PACK}{route}", {}, GM) for route in READINGS),
    ("POST", f"{API}{PACK}edits/", {"action": "copy", "path": "events/0"}, GM),
    ("POST", f"{API}{PACK}imports/", {"copy": "empty"}, GM),
    ("POST", f"{API}{PACK}revisions/<revision_id>/restoration/", {}, GM),
]
