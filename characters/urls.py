from django.urls import include, path

from characters.crew import api as ties_api
from characters.crew import views as crew
from characters.exports import api as exports_api
from characters.exports import views as exports
from characters.hold import api as hold_api
from characters.hold import views as hold
from characters.party import api as crew_api
from characters.party import npc_api as npcs_api
from characters.party import npc_views as npcs
from characters.party import views as party
from characters.sheet import api as sheet_api
from characters.sheet import play_views as play
from characters.sheet import showing_api
from characters.sheet import showing_views as showing
from characters.sheet import views as sheet
from characters.trial import api as trial_api
from characters.trial import views as trial
from characters.wizard import api as steps_api
from characters.wizard import views as wizard

of_a_character = [
    path("", wizard.wizard, name="wizard"),
    path("step/", wizard.step, name="step"),
    path("back/", wizard.back, name="back"),
    path("later/", wizard.later, name="later"),
    path("preview/", wizard.preview, name="preview"),
    path("sheet/", sheet.sheet, name="sheet"),
    path("sheet/back/", play.back, name="undo-action"),
    path("give/", play.exchange, {"action": "give"}, name="give-away"),
    path("take/", play.exchange, {"action": "take"}, name="take"),
    path("person/", play.person, name="person"),
    path("notes/", play.notes, name="private-notes"),
    path("actions/<slug:action>/", play.act, name="act"),
    path("journal/", sheet.journal, name="journal"),
    path("words/", sheet.words, name="words"),
    path("connect/", crew.connect, name="connect"),
    path("meanwhile/", crew.while_waiting, name="meanwhile"),
    path("discard/", sheet.discard, name="discard"),
    path("show/", npcs.show, name="show-npc"),
    path("hand-over/", npcs.hand_over, name="hand-over"),
    path("portrait/", showing.portrait, name="portrait"),
    path("portrait/remove/", showing.remove_portrait, name="remove-portrait"),
    path("share/", showing.share, name="share"),
    path("share/revoke/", showing.revoke, name="revoke-share"),
    path("export/<slug:format_name>/", exports.export, name="export"),
    path("copy/<slug:format_name>/", exports.copy_sheet, name="copy-sheet"),
    path("journal/<int:number>/copy/", exports.copy_entry, name="copy-entry"),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/", party.party, name="party"),
    path("campaigns/<int:campaign_id>/start/", party.start, name="start"),
    path("campaigns/<int:campaign_id>/crew/", crew.crew, name="crew"),
    path("connections/<int:connection_id>/settle/", crew.settle, name="settle-connection"),
    path("campaigns/<int:campaign_id>/npcs/", npcs.all_npcs, name="npcs"),
    path("campaigns/<int:campaign_id>/locker/", party.locker, name="locker"),
    path("campaigns/<int:campaign_id>/hold/", hold.page, name="hold"),
    path("campaigns/<int:campaign_id>/hold/edit/", hold.edit, name="edit-hold"),
    path("campaigns/<int:campaign_id>/hold/stock/", hold.stock, name="stock-hold"),
    path("campaigns/<int:campaign_id>/hold/picture/", hold.picture, name="hold-picture"),
    path("campaigns/<int:campaign_id>/export/pdf/", exports.export_party, name="export-party"),
    path("campaigns/<int:campaign_id>/import/", exports.import_character, name="import-character"),
    path("campaigns/<int:campaign_id>/packs/<slug:method>/trial/", trial.play, name="pack-trial"),
    path("shared/<slug:secret>/", showing.shared, name="shared"),
    path("characters/<int:character_id>/", include(of_a_character)),
]

api_patterns = [
    path("campaigns/<int:campaign_id>/characters/", steps_api.Characters.as_view()),
    path("characters/<int:character_id>/", steps_api.OneCharacter.as_view()),
    path("characters/<int:character_id>/steps/", steps_api.Steps.as_view()),
    path("characters/<int:character_id>/answers/", steps_api.Answers.as_view()),
    path("characters/<int:character_id>/answers/<slug:step>/", steps_api.OneAnswer.as_view()),
    path("characters/<int:character_id>/roll-on/", steps_api.RollOn.as_view()),
    path("characters/<int:character_id>/later/", steps_api.Later.as_view()),
    path("characters/<int:character_id>/actions/", steps_api.Actions.as_view()),
    path("characters/<int:character_id>/back/", steps_api.Back.as_view()),
    path("characters/<int:character_id>/discard/", steps_api.Discard.as_view()),
    path("characters/<int:character_id>/journal/", steps_api.Journal.as_view()),
    path("characters/<int:character_id>/timeline/", steps_api.Timeline.as_view()),
    path("campaigns/<int:campaign_id>/npcs/", npcs_api.Npcs.as_view()),
    path("characters/<int:character_id>/show/", npcs_api.Show.as_view()),
    path("characters/<int:character_id>/hand-over/", npcs_api.HandOver.as_view()),
    path("characters/<int:character_id>/sheet/", sheet_api.FullSheet.as_view()),
    path("characters/<int:character_id>/portrait/", showing_api.Portrait.as_view()),
    path("characters/<int:character_id>/share/", showing_api.Share.as_view()),
    path("characters/<int:character_id>/export/<slug:format_name>/", exports_api.Export.as_view()),
    path(
        "characters/<int:character_id>/journal/<int:number>/export/<slug:format_name>/",
        exports_api.EntryExport.as_view(),
    ),
    path("campaigns/<int:campaign_id>/packs/<slug:method>/trial/", trial_api.PackTrial.as_view()),
    path("campaigns/<int:campaign_id>/connections/", ties_api.Connections.as_view()),
    path("campaigns/<int:campaign_id>/connections/suggestions/", ties_api.Suggestions.as_view()),
    path("connections/<int:connection_id>/decision/", ties_api.Decision.as_view()),
    path("connections/<int:connection_id>/withdrawal/", ties_api.Withdrawal.as_view()),
    path("campaigns/<int:campaign_id>/calendar/", ties_api.OneCalendar.as_view()),
    path("campaigns/<int:campaign_id>/meanwhile/", ties_api.Meanwhile.as_view()),
    path("campaigns/<int:campaign_id>/coverage/", crew_api.Coverage.as_view()),
    path("campaigns/<int:campaign_id>/locker/", crew_api.Locker.as_view()),
    path("campaigns/<int:campaign_id>/hold/", hold_api.TheHold.as_view()),
    path("campaigns/<int:campaign_id>/hold/stock/", hold_api.Stock.as_view()),
    path("campaigns/<int:campaign_id>/hold/picture/", hold_api.Picture.as_view()),
    path("campaigns/<int:campaign_id>/export/pdf/", exports_api.PartyExport.as_view()),
    path("campaigns/<int:campaign_id>/players/<str:username>/import/", exports_api.Import.as_view()),
]
