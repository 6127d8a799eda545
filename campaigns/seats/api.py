from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access, accounts
from campaigns.accounts.serializers import SecretSerializer, SignUpSerializer
from campaigns.rest.views import Endpoint
from campaigns.seats import seating
from campaigns.seats.serializers import InviteSerializer, MemberSerializer, RemovalSerializer


class Join(Endpoint):
    serializer_class = MemberSerializer

    @extend_schema(request=None)
    def post(self, request: Request, code: str) -> Response:
        """Joins the campaign as a player."""
        return self.one(seating.join(access.user_of(request), code))


class SignUp(Endpoint):
    permission_classes = [AllowAny]
    handles_secrets = True

    @extend_schema(request=SignUpSerializer, responses={201: SecretSerializer})
    def post(self, request: Request, code: str) -> Response:
        """Creates an account, joins the campaign, and gives the account's first token."""
        user, _ = seating.sign_up(code, **self.read(SignUpSerializer))
        token, secret = accounts.issue_token(user, "Sign-up")
        return Response({"id": token.pk, "token": secret}, status=201)


class Invites(Endpoint):
    serializer_class = InviteSerializer

    @extend_schema(responses=InviteSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.many(access.gm_seat(request, campaign_id).campaign.invites.open())

    @extend_schema(responses={201: InviteSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        gm = access.gm_seat(request, campaign_id)
        return self.one(seating.invite(gm, self.read(InviteSerializer).get("seat") or ""), status=201)


class OneInvite(Endpoint):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: int, code: str) -> Response:
        seating.revoke(access.seat(request, campaign_id), code)
        return Response(status=204)


class Members(Endpoint):
    serializer_class = MemberSerializer

    @extend_schema(responses=MemberSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.many(access.seat(request, campaign_id).campaign.memberships.seated().select_related("user"))


class Member(Endpoint):
    serializer_class = MemberSerializer

    def patch(self, request: Request, campaign_id: int, username: str) -> Response:
        """Makes a co-GM, or a player again."""
        gm = access.gm_seat(request, campaign_id)
        return self.one(seating.set_role(gm, username, self.read(MemberSerializer)["role"]))

    @extend_schema(parameters=[RemovalSerializer], responses={204: None})
    def delete(self, request: Request, campaign_id: int, username: str) -> Response:
        """Removes someone from the table. Their records stay."""
        seating.remove(access.gm_seat(request, campaign_id), username, **self.read(RemovalSerializer))
        return Response(status=204)


class SeatClaim(Endpoint):
    serializer_class = MemberSerializer

    @extend_schema(responses=MemberSerializer)
    def delete(self, request: Request, campaign_id: int, username: str) -> Response:
        """Takes a seat back from someone who claimed it wrongly. It keeps its characters and points."""
        return self.one(seating.unclaim(access.seat(request, campaign_id), username))
