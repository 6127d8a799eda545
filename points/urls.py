from django.urls import include, path

from points.api import books as books_api
from points.api import games as games_api
from points.mistakes import api as mistakes_api
from points.mistakes import lookups
from points.mistakes import views as mistakes
from points.spreadsheets import api as spreadsheets_api
from points.spreadsheets import views as spreadsheets
from points.views import books, games, moving_in, spending

in_the_books = [
    path("", books.points, name="points"),
    path("standings/", books.standings, name="standings"),
    path("ledger/", books.ledger, name="ledger"),
    path("ledger.csv", spreadsheets.download, {"kind": "csv"}, name="ledger-csv"),
    path("ledger.xlsx", spreadsheets.download, {"kind": "xlsx"}, name="ledger-xlsx"),
    path("import/", spreadsheets.upload, name="import-ledger"),
    path("imports/<int:import_id>/undo/", spreadsheets.undo, name="undo-import"),
    path("award/", books.award, name="award"),
    path("games/", games.all_games, name="games"),
    path("prices/", spending.price_list, name="prices"),
    path("prices/<int:price_id>/", spending.price_list, name="prices"),
    path("prices/<int:price_id>/remove/", spending.remove_price, name="remove-price"),
    path("add/", moving_in.add_player, name="add-player"),
    path("players/<str:username>/", moving_in.player, name="player"),
    path("players/<str:username>/exchange/", books.exchange, name="exchange"),
    path("players/<str:username>/enter/<slug:method>/", moving_in.enter_character, name="enter-character"),
]

at_a_game = [
    path("", games.game, name="game"),
    path("award/", games.award, name="game-award"),
    path("correct/", games.correct, name="correct-game"),
    path("claim/<int:character_id>/", games.claim, name="claim"),
    path("adjust/<int:character_id>/", games.adjust, name="adjust"),
]

# Each is a page, and at the same address a route of the API.
undoings = [
    ("games/<int:game_id>/reversal/", lookups.undo_game, "undo-game"),
    ("characters/<int:character_id>/removal/", lookups.remove_character, "remove-character"),
    ("characters/<int:character_id>/retirement/", lookups.retire_protege, "retire-protege"),
    ("campaigns/<int:campaign_id>/members/<str:username>/join/<str:other>/", lookups.join_seats, "join-seats"),
    ("campaigns/<int:campaign_id>/removed-seats/<int:seat_id>/return/", lookups.bring_back, "bring-back"),
]

urlpatterns = [
    *(path(route, mistakes.undo, {"find": find}, name=name) for route, find, name in undoings),
    path("campaigns/<int:campaign_id>/members/<str:username>/join/", mistakes.other_seat, name="other-seat"),
    path("campaigns/<int:campaign_id>/points/", include(in_the_books)),
    path("games/<int:game_id>/", include(at_a_game)),
    path("ledger/<int:entry_id>/reverse/", books.reverse_entry, name="reverse-entry"),
    path("characters/<int:character_id>/spend/", spending.spend, name="spend"),
    path("characters/<int:character_id>/benefits/", spending.benefits, name="benefits"),
]

api_patterns = [
    *(path(route, mistakes_api.Undo.as_view(), {"find": find}) for route, find, _ in undoings),
    path("campaigns/<int:campaign_id>/removed-seats/", mistakes_api.RemovedSeats.as_view()),
    path("campaigns/<int:campaign_id>/players/", books_api.Players.as_view()),
    path("campaigns/<int:campaign_id>/players/<str:username>/", books_api.Player.as_view()),
    path("campaigns/<int:campaign_id>/players/<str:username>/exchange/", books_api.Exchange.as_view()),
    path("campaigns/<int:campaign_id>/takings/", books_api.Takings.as_view()),
    path("campaigns/<int:campaign_id>/ledger/", books_api.Ledger.as_view()),
    path("campaigns/<int:campaign_id>/ledger/export/", spreadsheets_api.Export.as_view()),
    path("campaigns/<int:campaign_id>/ledger/import/", spreadsheets_api.Import.as_view()),
    path("campaigns/<int:campaign_id>/ledger/imports/", spreadsheets_api.Imports.as_view()),
    path("campaigns/<int:campaign_id>/ledger/imports/<int:import_id>/reversal/", spreadsheets_api.Undo.as_view()),
    path("campaigns/<int:campaign_id>/prices/", books_api.Prices.as_view()),
    path("campaigns/<int:campaign_id>/prices/<int:price_id>/", books_api.OnePrice.as_view()),
    path("campaigns/<int:campaign_id>/characters/entered/", books_api.Entered.as_view()),
    path("campaigns/<int:campaign_id>/games/", games_api.Games.as_view()),
    path("characters/<int:character_id>/benefits/", books_api.Benefits.as_view()),
    path("ledger/<int:entry_id>/reversal/", books_api.Reversal.as_view()),
    path("games/<int:game_id>/", games_api.OneGame.as_view()),
    path("games/<int:game_id>/fraction-points/", games_api.Claims.as_view()),
    path("games/<int:game_id>/luck/", games_api.GameLuck.as_view()),
    path("games/<int:game_id>/awards/", games_api.Awards.as_view()),
]
