from django.urls import include, path

from packs.editor import api, sample_api
from packs.editor.game import api as game_api
from packs.editor.game import views as game
from packs.editor.views import entries, files, history, lists, paste

PACK = "campaigns/<int:campaign_id>/packs/<slug:method>/"

api_patterns = [
    path(PACK, api.CampaignPack.as_view()),
    path("packs/<slug:method>/schema/", api.PackSchema.as_view(), name="pack-schema"),
    path(f"{PACK}game/", game_api.PackGame.as_view()),
    path(f"{PACK}sample/", sample_api.PackSample.as_view()),
    path(f"{PACK}entry/", api.PackEntry.as_view()),
    path(f"{PACK}edits/", api.PackEdits.as_view()),
    path(f"{PACK}imports/", api.PackImports.as_view()),
    path(f"{PACK}export/<slug:file_type>/", api.PackExport.as_view()),
    path(f"{PACK}revisions/", api.PackRevisions.as_view()),
    path(f"{PACK}revisions/<int:revision_id>/restoration/", api.PackRestoration.as_view()),
]

pack_pages = [
    path("", lists.overview, name="pack"),
    path("list/<path:path>/", lists.listing, name="pack-list"),
    path("paste/<path:path>/", paste.paste, name="pack-paste"),
    path("arrange/", lists.arrange, name="pack-arrange"),
    path("game/", game.edit, name="pack-game"),
    path("about/", entries.edit, name="pack-about"),
    path("edit/<path:path>/", entries.edit, name="pack-edit"),
    path("add/<path:path>/", entries.edit, {"action": "add"}, name="pack-add"),
    path("try/", entries.preview, name="pack-try"),
    path("remove/<path:path>/", entries.remove, name="pack-remove"),
    path("import/", files.upload, name="pack-import"),
    path("export/<slug:file_type>/", files.export, name="pack-export"),
    path("history/", history.revisions, name="pack-history"),
    path("history/<int:revision_id>/", history.restore, name="pack-restore"),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/packs/", lists.first_pack, name="packs"),
    path(PACK, include(pack_pages)),
]
