"""The routes around a sheet, and who may use each."""

from tests.chargen_site.who_may import ACTORS, ACTORS_ACT, API, CAMPAIGN, CHARACTER, GM, GM_ACTS, MEMBERS

ON_SHOW = [
    ("GET", f"{CAMPAIGN}locker/", {}, GM),
    ("POST", f"{CAMPAIGN}locker/", {"gear": "Rope"}, GM_ACTS),
    ("GET", f"{CAMPAIGN}export/pdf/", {}, MEMBERS),
    ("GET", f"{CAMPAIGN}import/", {}, GM),
    ("POST", f"{CAMPAIGN}import/", {}, (403, 403, 400)),
    ("GET", f"{CHARACTER}portrait/", {}, ACTORS),
    ("POST", f"{CHARACTER}portrait/", {}, (400, 403, 400)),
    ("POST", f"{CHARACTER}portrait/remove/", {}, ACTORS_ACT),
    ("GET", f"{CHARACTER}share/", {}, ACTORS),
    ("POST", f"{CHARACTER}share/", {}, ACTORS_ACT),
    ("POST", f"{CHARACTER}share/revoke/", {}, ACTORS_ACT),
    ("GET", f"{CHARACTER}export/<format_name>/", {}, MEMBERS),
    ("GET", f"{CHARACTER}copy/<format_name>/", {}, MEMBERS),
    ("GET", f"{CHARACTER}journal/<number>/copy/", {}, MEMBERS),
    ("GET", f"{API}{CAMPAIGN}coverage/", {}, MEMBERS),
    ("GET", f"{API}{CAMPAIGN}locker/", {}, MEMBERS),
    ("POST", f"{API}{CAMPAIGN}locker/", {"credits": 5}, GM),
    ("GET", f"{API}{CAMPAIGN}export/pdf/", {}, MEMBERS),
    ("POST", f"{API}{CAMPAIGN}players/<username>/import/", {}, (403, 403, 400)),
    ("GET", f"{API}{CHARACTER}sheet/", {}, MEMBERS),
    ("PUT", f"{API}{CHARACTER}portrait/", {}, (415, 403, 415)),
    ("DELETE", f"{API}{CHARACTER}portrait/", {}, (204, 403, 204)),
    ("GET", f"{API}{CHARACTER}share/", {}, ACTORS),
    ("POST", f"{API}{CHARACTER}share/", {}, ACTORS),
    ("DELETE", f"{API}{CHARACTER}share/", {}, (204, 403, 204)),
    ("GET", f"{API}{CHARACTER}export/<format_name>/", {}, MEMBERS),
    ("GET", f"{API}{CHARACTER}journal/<number>/export/<format_name>/", {}, MEMBERS),
]
