from django.urls import path

from packs.simulator import api, views

EVERY = "campaigns/<int:campaign_id>/simulations/"
ONE = f"{EVERY}<int:simulation_id>/"

urlpatterns = [
    path(EVERY, views.simulator, name="simulator"),
    path(ONE, views.simulation, name="simulation"),
    path(f"{ONE}cancel/", views.cancel, name="cancel-simulation"),
]

api_patterns = [
    path(EVERY, api.Simulations.as_view()),
    path(ONE, api.OneSimulation.as_view()),
    path(f"{ONE}cancellation/", api.Cancellation.as_view()),
]
