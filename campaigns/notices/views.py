from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import access, accounts, pages
from campaigns.errors import NotFoundError
from campaigns.notices import discord, inbox
from campaigns.notices.api import PulseSerializer
from campaigns.notices.forms import MailForm, WebhookForm
from rules.notation.words import whole_number

NOTICES_ON_A_PAGE = 50


@require_safe
def pulse(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return JsonResponse(PulseSerializer(access.seat(request, campaign_id)).data)


@require_safe
def notices(request: HttpRequest) -> HttpResponse:
    listed = Paginator(inbox.of(access.user_of(request)), NOTICES_ON_A_PAGE).get_page(request.GET.get("page"))
    return pages.page(request, "campaigns/notices.html", {"notices": listed}, partial="notices")


@require_safe
def open_notice(request: HttpRequest, notice_id: int) -> HttpResponse:
    user = access.user_of(request)
    if (notice := inbox.find(user, notice_id)) is None:
        return pages.go_with(request, "That is over by now.", reverse("notices"))
    inbox.mark_read(user, [notice.pk])
    return redirect(notice.place)


@require_POST
def read_notices(request: HttpRequest) -> HttpResponse:
    """Only those that the page showed, and not one that has come since."""
    ids = (whole_number(typed, digits=17) for typed in request.POST.getlist("ids"))
    inbox.mark_read(access.user_of(request), filter(None, ids))
    return redirect(pages.came_from(request))


@require_http_methods(["GET", "POST"])
def discord_settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    form = WebhookForm(request.POST or None)
    if form.is_valid():
        with pages.refusals_in(form):
            discord.connect(gm, form.cleaned_data["url"])
            return pages.done(request, "Saved. Send a test to be sure.", request.path)
    context = {"viewer": gm, "form": form, "webhook": discord.webhook_of(campaign_id), "can_mail": settings.CAN_MAIL}
    return pages.page(request, "campaigns/discord.html", context, partial="webhook", status=400 if form.errors else 200)


@require_POST
def test_discord(request: HttpRequest, campaign_id: int) -> HttpResponse:
    discord.send_test(access.seat(request, campaign_id))
    return pages.done(request, "A test message is on its way.", reverse("discord", args=[campaign_id]))


@require_POST
def remove_discord(request: HttpRequest, campaign_id: int) -> HttpResponse:
    discord.disconnect(access.seat(request, campaign_id))
    return pages.done(request, "Nothing more goes to Discord.", reverse("discord", args=[campaign_id]))


@require_http_methods(["GET", "POST"])
def mail_settings(request: HttpRequest) -> HttpResponse:
    if not settings.CAN_MAIL:
        raise NotFoundError("This Chargen sends no mail. Its operator can switch that on with EMAIL_URL.")
    user = access.user_of(request)
    form = MailForm(request.POST or None, initial={"email": user.email, "wants_mail": user.wants_mail})
    if form.is_valid():
        with pages.refusals_in(form):
            accounts.set_mail(user, **form.cleaned_data)
            return pages.done(request, "Saved.", "account")
    return pages.form_page(request, "accounts/mail.html", {"form": form})
