from django.urls import include, path

from events import api
from events.views import character, compose, desk, moments

of_a_character = [
    path("", character.character, name="gm-character"),
    path("moment/", character.moment, name="gm-moment"),
    path("give/", character.give, name="give"),
    path("review/", character.review, name="review"),
    path("skip/", moments.skip, name="skip"),
    path("draw/", moments.draw, name="draw"),
    path("play/", moments.play, name="play"),
    path("decks/", moments.decks, name="decks"),
    path("compose/", compose.compose, name="compose"),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/desk/", desk.desk, name="desk"),
    path("characters/<int:character_id>/gm/", include(of_a_character)),
]

api_patterns = [
    path("campaigns/<int:campaign_id>/desk/", api.CampaignDesk.as_view()),
    path("characters/<int:character_id>/rulings/", api.Rulings.as_view()),
    path("characters/<int:character_id>/draw/", api.Draw.as_view()),
]
