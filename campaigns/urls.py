from django.contrib.auth.views import LogoutView
from django.urls import include, path

from campaigns.accounts import api as accounts_api
from campaigns.accounts import views as account
from campaigns.models import Role
from campaigns.notices import api as notices_api
from campaigns.notices import views as notices
from campaigns.reference import api as reference_api
from campaigns.reference import dice_api
from campaigns.reference import views as reference
from campaigns.seats import api as seats_api
from campaigns.seats import views as players

at_the_table = [
    path("reference/", reference.reference, name="reference"),
    path("reference/<slug:part_id>/", reference.reference, name="reference"),
    path("dice/", reference.roller, name="roller"),
    path("pulse/", notices.pulse, name="pulse"),
    path("discord/", notices.discord_settings, name="discord"),
    path("discord/test/", notices.test_discord, name="test-discord"),
    path("discord/remove/", notices.remove_discord, name="remove-discord"),
    path("players/", players.players, name="players"),
    path("players/<str:username>/promote/", players.set_role, {"role": Role.GM}, name="make-gm"),
    path("players/<str:username>/demote/", players.set_role, {"role": Role.PLAYER}, name="make-player"),
    path("players/<str:username>/remove/", players.remove, name="remove-player"),
    path("players/<str:username>/unclaim/", players.unclaim, name="unclaim-seat"),
    path("invites/", players.invite, name="invite"),
    path("invites/<slug:code>/revoke/", players.revoke, name="revoke-invite"),
]

urlpatterns = [
    path("sign-in/", account.SignIn.as_view(), name="sign-in"),
    path("sign-in/<slug:secret>/", account.signin_link, name="signin-link"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/", account.account, name="account"),
    path("account/password/", account.password, name="password"),
    path("account/sign-in-links/", account.make_signin_link, name="make-signin-link"),
    path("notices/", notices.notices, name="notices"),
    path("notices/<int:notice_id>/", notices.open_notice, name="notice"),
    path("notices/read/", notices.read_notices, name="read-notices"),
    path("account/mail/", notices.mail_settings, name="mail"),
    path("account/tokens/<int:token_id>/revoke/", account.revoke_token, name="revoke-token"),
    path("campaigns/<int:campaign_id>/", include(at_the_table)),
]

api_patterns = [
    path("dice/", dice_api.Roller.as_view()),
    path("campaigns/<int:campaign_id>/reference/", reference_api.Reference.as_view()),
    path("account/", accounts_api.Account.as_view()),
    path("account/password/", accounts_api.Password.as_view()),
    path("account/sign-in-links/", accounts_api.SignInLinks.as_view()),
    path("notices/", notices_api.Notices.as_view()),
    path("notices/read/", notices_api.ReadNotices.as_view()),
    path("account/tokens/", accounts_api.Tokens.as_view()),
    path("account/tokens/<int:token_id>/", accounts_api.Token.as_view()),
    path("invites/<slug:code>/", seats_api.Join.as_view()),
    path("invites/<slug:code>/account/", seats_api.SignUp.as_view()),
    path("campaigns/<int:campaign_id>/invites/", seats_api.Invites.as_view()),
    path("campaigns/<int:campaign_id>/invites/<slug:code>/", seats_api.OneInvite.as_view()),
    path("campaigns/<int:campaign_id>/pulse/", notices_api.Pulse.as_view()),
    path("campaigns/<int:campaign_id>/discord/", notices_api.Discord.as_view()),
    path("campaigns/<int:campaign_id>/discord/test/", notices_api.DiscordTest.as_view()),
    path("campaigns/<int:campaign_id>/members/", seats_api.Members.as_view()),
    path("campaigns/<int:campaign_id>/members/<str:username>/", seats_api.Member.as_view()),
    path("campaigns/<int:campaign_id>/members/<str:username>/claim/", seats_api.SeatClaim.as_view()),
]
