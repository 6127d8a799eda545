"""The words in which routes are listed for `test_permissions.py`."""

CAMPAIGN, CHARACTER = "campaigns/<campaign_id>/", "characters/<character_id>/"
REQUEST, GAME, ENTRY = "requests/<request_id>/", "games/<game_id>/", "ledger/<entry_id>/"
CONNECTION = "connections/<connection_id>/"
API = "api/v1/"
# The status for the owner, a teammate and the GM. An outsider always gets 404.
MEMBERS, GM, ACTORS = (200, 200, 200), (403, 403, 200), (200, 403, 200)
GM_ACTS, ACTORS_ACT = (403, 403, 302), (302, 403, 302)
