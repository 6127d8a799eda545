from django.urls import URLPattern, URLResolver, include, path

from events.api import desk as desk_api
from events.api import requests as requests_api
from events.api import rulings as rulings_api
from events.api import threads as threads_api
from events.api import updating as updating_api
from events.notebook import api as notebook_api
from events.notebook import views as notebook
from events.views import character, compose, desk, entries, moments, proposals, threads, undoing, updating

for_the_gm = [
    path("", character.character, name="gm-character"),
    path("moment/", character.moment, name="gm-moment"),
    path("give/", character.give, name="give"),
    path("update/", updating.update, name="update-game"),
    path("level/", character.level, name="set-level"),
    path("rulings/<slug:ruling>/", character.own_ruling, name="own-ruling"),
    path("check/", character.call_for_check, name="call-for-check"),
    path("close/", character.close, name="close-event"),
    path("review/", character.review, name="review"),
    path("skip/", moments.skip, name="skip"),
    path("draw/", moments.draw, name="draw"),
    path("play/", moments.play, name="play"),
    path("decks/", moments.decks, name="decks"),
    path("automatic/", moments.automatic, name="automatic"),
    path("unprepare/", moments.unprepare, name="unprepare"),
    path("notes/", notebook.character_notes, name="character-notes"),
    path("compose/", compose.compose, name="compose"),
    path("table/<int:number>/", threads.open_to_table, name="open-to-table"),
    path("withdraw/", undoing.withdraw, name="withdraw-event"),
    path("rewind/<int:number>/", undoing.rewind, name="rewind"),
]

of_a_character: list[URLPattern | URLResolver] = [
    path("gm/", include(for_the_gm)),
    path("thread/", threads.thread, name="thread"),
    path("thread/<int:number>/", threads.thread, name="thread"),
    path("propose/", proposals.propose, name="propose"),
    path("propose/<slug:kind>/", entries.propose, name="propose-entry"),
    path("wish/", proposals.wish, name="wish"),
    path("try/", compose.preview, name="try-effects"),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/desk/", desk.desk, name="desk"),
    path("campaigns/<int:campaign_id>/desk/skip/", desk.skip_all, name="skip-all"),
    path("campaigns/<int:campaign_id>/packs/<slug:method>/behind/", updating.update_together, name="pack-behind"),
    path("campaigns/<int:campaign_id>/notebook/", notebook.page, name="notebook"),
    path("campaigns/<int:campaign_id>/notebook/notes/", notebook.campaign_notes, name="campaign-notes"),
    path("campaigns/<int:campaign_id>/notebook/tick/", notebook.tick, name="tick"),
    path("characters/<int:character_id>/", include(of_a_character)),
    path("requests/<int:request_id>/decide/", proposals.decide, name="decide"),
    path("requests/<int:request_id>/edit/", proposals.edit, name="edit-request"),
    path("requests/<int:request_id>/withdraw/", proposals.withdraw, name="withdraw-request"),
]

api_patterns = [
    path("campaigns/<int:campaign_id>/desk/", desk_api.CampaignDesk.as_view()),
    path("campaigns/<int:campaign_id>/desk/skip/", desk_api.SkipAll.as_view()),
    path("campaigns/<int:campaign_id>/events/", desk_api.SharedEvent.as_view()),
    path("campaigns/<int:campaign_id>/packs/<slug:method>/events/", desk_api.DeckEvents.as_view()),
    path("campaigns/<int:campaign_id>/packs/<slug:method>/behind/", updating_api.Behind.as_view()),
    path("campaigns/<int:campaign_id>/unread/", threads_api.UnreadThreads.as_view()),
    path("campaigns/<int:campaign_id>/requests/", requests_api.Requests.as_view()),
    path("campaigns/<int:campaign_id>/notebook/", notebook_api.Lines.as_view()),
    path("campaigns/<int:campaign_id>/notebook/notes/", notebook_api.CampaignNotes.as_view()),
    path("campaigns/<int:campaign_id>/notebook/<slug:line_id>/", notebook_api.OneLine.as_view()),
    path("characters/<int:character_id>/notebook/", notebook_api.CharacterNotes.as_view()),
    path("characters/<int:character_id>/rulings/", rulings_api.Rulings.as_view()),
    path("characters/<int:character_id>/draw/", rulings_api.Draw.as_view()),
    path("characters/<int:character_id>/review/", desk_api.CharacterReview.as_view()),
    path("characters/<int:character_id>/previews/", desk_api.Previews.as_view()),
    path("characters/<int:character_id>/messages/", threads_api.Messages.as_view()),
    path("characters/<int:character_id>/messages/table/", threads_api.Opening.as_view()),
    path("requests/<int:request_id>/decision/", requests_api.Decision.as_view()),
    path("requests/<int:request_id>/withdrawal/", requests_api.Withdrawal.as_view()),
]
