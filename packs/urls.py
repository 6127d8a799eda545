from django.urls import path

from packs import api

api_patterns = [path("campaigns/<int:campaign_id>/packs/<slug:method>/", api.CampaignPack.as_view())]
