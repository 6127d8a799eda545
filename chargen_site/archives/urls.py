from django.urls import path

from chargen_site.archives import api, views

CAMPAIGN = "campaigns/<int:campaign_id>/"

urlpatterns = [
    path("campaigns/import/", views.import_campaign, name="import-campaign"),
    path(f"{CAMPAIGN}export/", views.keeping, name="keeping"),
    path(f"{CAMPAIGN}export/campaign/", views.export, name="export-campaign"),
    path(f"{CAMPAIGN}archive/", views.set_archived, {"is_archived": True}, name="archive-campaign"),
    path(f"{CAMPAIGN}reopen/", views.set_archived, {"is_archived": False}, name="reopen-campaign"),
    path(f"{CAMPAIGN}delete/", views.delete, name="delete-campaign"),
]

api_patterns = [
    path("campaigns/import/", api.Import.as_view()),
    path(f"{CAMPAIGN}export/campaign/", api.Export.as_view()),
    path(f"{CAMPAIGN}archived/", api.Archived.as_view()),
]
