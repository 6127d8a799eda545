from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import accounts, pages
from campaigns.access import user_of
from campaigns.accounts.forms import PASSWORD_ADVICE, SignInForm, SignInLinkForm, TokenForm
from campaigns.models import User
from campaigns.pages import addresses
from rules.notation.words import count

CAME_BY_LINK = "came_by_link"


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm
    redirect_authenticated_user = True

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(needs_setup=not accounts.has_operator(), **context)


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")


@login_not_required
@require_http_methods(["GET", "POST"])
def signin_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, because a chat's preview opens it too."""
    if request.method == "GET":
        return render(request, "accounts/signin_link.html", {"holder": accounts.link_holder(secret)})
    user = accounts.spend_signin_link(secret)
    sign_in(request, user)
    request.session[CAME_BY_LINK] = True
    messages.success(request, "You are signed in. To set a new password, open your account page.")
    return redirect("home")


@require_http_methods(["GET", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    token_form, secret = TokenForm(request.POST or None), None
    if token_form.is_valid():
        with pages.refusals_in(token_form):
            _, secret = accounts.issue_token(user, token_form.cleaned_data["label"])
            token_form = TokenForm()
    context = {"token_form": token_form, "secret": secret, "tokens": user.tokens.all(), "can_mail": settings.CAN_MAIL}
    return render(request, "accounts/account.html", context, status=400 if token_form.errors else 200)


@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    accounts.revoke_token(user_of(request), token_id)
    return pages.done(request, "The token no longer works.", "account")


@require_http_methods(["GET", "POST"])
def password(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    knows_the_old_one = user.has_usable_password() and not request.session.get(CAME_BY_LINK)
    form = (PasswordChangeForm if knows_the_old_one else SetPasswordForm)(user, request.POST or None)
    form.fields["new_password1"].help_text = PASSWORD_ADVICE
    form.fields["new_password2"].help_text = ""
    if tokens := user.tokens.count():
        label = f"Also revoke my {count(tokens, 'API token')}"
        advice = "Tick this if someone else may have used your account."
        form.fields["end_tokens"] = forms.BooleanField(label=label, help_text=advice, required=False)
    if form.is_valid():
        accounts.set_password(
            user, form.cleaned_data["new_password1"], end_tokens=form.cleaned_data.get("end_tokens", False)
        )
        update_session_auth_hash(request, user)
        request.session.pop(CAME_BY_LINK, None)
        return pages.done(request, "Your password is changed, and your other browsers are signed out.", "account")
    return pages.form_page(request, "accounts/password.html", {"form": form})


@require_http_methods(["GET", "POST"])
def make_signin_link(request: HttpRequest) -> HttpResponse:
    accounts.require_operator(operator := user_of(request))
    form = SignInLinkForm(request.POST or None)
    context: dict[str, Any] = {"form": form, "days": accounts.LINK_LIFETIME.days}
    if form.is_valid():
        holder, path = accounts.signin_path_for(operator, form.cleaned_data["user"].username)
        context |= {"holder": holder, "url": addresses.for_others(request, path)}
    return render(request, "accounts/make_signin_link.html", context, status=400 if form.errors else 200)
