"""Accounts, and the secrets that stand for them. Only a secret's digest is stored."""

import hashlib
import secrets
from datetime import timedelta

from axes.utils import reset as forget_failures
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from campaigns.errors import NotFoundError
from campaigns.models import ApiToken, OneTimeLink, User, name_key
from rules.notation.errors import RuleError
from rules.notation.words import quoted

LINK_LIFETIME = timedelta(days=2)
MAX_TOKENS = 100


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def find_user(username: str) -> User | None:
    return User.objects.filter(name_key=name_key(username)).first()


@transaction.atomic
def create_user(username: str, password: str | None = None, **powers: bool) -> User:
    user = User(username=" ".join(User.normalize_username(username).split()), **powers)
    user.set_password(password)
    try:
        user.full_clean()
    except ValidationError as invalid:
        raise RuleError(invalid.messages[0], field="username") from None
    user.save()
    return user


def issue_token(user: User, label: str) -> tuple[ApiToken, str]:
    if user.tokens.count() >= MAX_TOKENS:
        raise RuleError(f"An account may have {MAX_TOKENS} tokens. Revoke one first.")
    secret = secrets.token_hex(20)
    return ApiToken.objects.create(user=user, label=label, digest=digest(secret)), secret


def revoke_token(user: User, token_id: int) -> None:
    deleted, _ = user.tokens.filter(pk=token_id).delete()
    if not deleted:
        raise NotFoundError("You have no such token.")


def has_operator() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def setup_path() -> str:
    return reverse("setup", args=[_new_link(None)])


def signin_path(user: User) -> str:
    return reverse("signin-link", args=[_new_link(user)])


def _new_link(user: User | None) -> str:
    secret = secrets.token_urlsafe(24)
    OneTimeLink.objects.filter(expires_at__lte=timezone.now()).delete()
    OneTimeLink.objects.create(user=user, digest=digest(secret), expires_at=timezone.now() + LINK_LIFETIME)
    return secret


def setup_link(secret: str) -> OneTimeLink:
    if has_operator():
        raise NotFoundError("Set-up is finished. Sign in with the account that it made.")
    if link := _live_link(secret, for_setup=True):
        return link
    raise NotFoundError("This set-up link has expired. Start Chargen again, and it prints a new one.")


def link_holder(secret: str) -> User:
    link = _live_link(secret, for_setup=False)
    if link and link.user and link.user.is_active:
        return link.user
    raise NotFoundError("This link was used already, or has expired. Ask the operator for a new one.")


def _live_link(secret: str, *, for_setup: bool) -> OneTimeLink | None:
    links = OneTimeLink.objects.filter(digest=digest(secret), expires_at__gt=timezone.now(), user__isnull=for_setup)
    return links.first()


def _spend(secret: str) -> None:
    deleted, _ = OneTimeLink.objects.filter(digest=digest(secret)).delete()
    if not deleted:
        raise NotFoundError("This link was used a moment ago.")


@transaction.atomic
def create_operator(secret: str, username: str, password: str) -> User:
    setup_link(secret)
    _spend(secret)
    return create_user(username, password, is_staff=True, is_superuser=True, may_open_campaigns=True)


@transaction.atomic
def spend_signin_link(secret: str) -> User:
    user = link_holder(secret)
    _spend(secret)
    forget_failures(username=user.name_key)
    return user


def set_mail(user: User, email: str, wants_mail: bool) -> User:
    if wants_mail and not email:
        raise RuleError("Give the address that mail should go to.", field="email")
    user.email, user.wants_mail = email, wants_mail
    user.save(update_fields=["email", "wants_mail"])
    return user


def signin_path_for(operator: User, username: str) -> tuple[User, str]:
    require_operator(operator)
    if (user := find_user(username)) is None:
        raise RuleError(f"There is no account called {quoted(username)}.", field="username")
    return user, signin_path(user)


def require_operator(user: User) -> None:
    if not user.is_superuser:
        raise PermissionDenied("Only the operator can do that.")


@transaction.atomic
def set_password(user: User, password: str, *, end_tokens: bool = False) -> None:
    """Django signs out every other browser, since a session holds a hash of the password that it began under."""
    user.set_password(password)
    user.save()
    if end_tokens:
        user.tokens.all().delete()


class EndSignInLinks:
    """Listed among the password validators, which Django tells of every new password, also of one set in the admin."""

    def validate(self, password: str, user: User | None = None) -> None:
        """It has no opinion of the password."""

    def get_help_text(self) -> str:
        return "A new password ends any sign-in link that was made before it."

    def password_changed(self, password: str, user: User) -> None:
        OneTimeLink.objects.filter(user=user).delete()
