from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access, accounts
from campaigns.accounts.serializers import (
    AccountSerializer,
    PasswordSerializer,
    SecretSerializer,
    SignInLinkSerializer,
    TokenSerializer,
)
from campaigns.pages import addresses
from campaigns.rest.views import Endpoint
from rules.notation.errors import RuleError


class Account(Endpoint):
    serializer_class = AccountSerializer

    def get(self, request: Request) -> Response:
        return self.one(access.user_of(request))

    def patch(self, request: Request) -> Response:
        """Asks for mail when it is your turn, or stops it."""
        user = access.user_of(request)
        wishes: dict[str, Any] = {"email": user.email, "wants_mail": user.wants_mail} | self.read(AccountSerializer)
        return self.one(accounts.set_mail(user, **wishes))


class Password(Endpoint):
    handles_secrets = True

    @extend_schema(request=PasswordSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        user, body = access.user_of(request), self.read(PasswordSerializer)
        if user.has_usable_password() and not user.check_password(body["old_password"]):
            raise RuleError("The old password is wrong.")
        accounts.set_password(user, body["password"], end_tokens=body["end_tokens"])
        return Response(status=204)


class SignInLinks(Endpoint):
    serializer_class = SignInLinkSerializer
    handles_secrets = True

    @extend_schema(responses={201: SignInLinkSerializer})
    def post(self, request: Request) -> Response:
        """For the operator: a link that signs someone in once."""
        accounts.require_operator(operator := access.user_of(request))
        holder, path = accounts.signin_path_for(operator, self.read(SignInLinkSerializer)["username"])
        return self.one({"username": holder.username, "url": addresses.for_others(request, path)}, status=201)


class Tokens(Endpoint):
    serializer_class = TokenSerializer
    handles_secrets = True

    @extend_schema(responses=TokenSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.many(access.user_of(request).tokens.all())

    @extend_schema(responses={201: SecretSerializer})
    def post(self, request: Request) -> Response:
        token, secret = accounts.issue_token(access.user_of(request), self.read(TokenSerializer)["label"])
        return Response({"id": token.pk, "token": secret}, status=201)


class Token(Endpoint):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, token_id: int) -> Response:
        accounts.revoke_token(access.user_of(request), token_id)
        return Response(status=204)
