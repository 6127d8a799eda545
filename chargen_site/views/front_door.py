from tempfile import TemporaryFile

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import access, accounts, pages
from campaigns.accounts.forms import SignUpForm
from campaigns.accounts.views import sign_in
from campaigns.models import Membership
from campaigns.notices import inbox
from campaigns.rest import errors
from campaigns.seats import seating
from characters.wizard import starting
from chargen_site.demo import add_sample_campaign
from chargen_site.forms import SetupForm
from events.desk import Desk

NOTICES_AT_HOME = 5
ROOM_FOR_A_STEP = 256 * 1024


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    seats = list(access.seats(request))
    desks = sorted(
        (Desk(seat) for seat in seats if not seat.campaign.archived_at), key=lambda desk: not desk.is_your_turn
    )
    unread = inbox.unread(access.user_of(request))
    context = {
        "desks": desks,
        "archived": [seat.campaign for seat in seats if seat.campaign.archived_at],
        "turns": any(desk.is_your_turn for desk in desks),
        "notices": list(unread[:NOTICES_AT_HOME]),
        "unread": unread.count(),
    }
    return pages.page(request, "site/home.html", context, partial="home")


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    try:
        # A real write, because the free space that a disk reports knows nothing of quotas.
        with TemporaryFile(dir=settings.DATA_DIR) as probe:
            probe.write(bytes(ROOM_FOR_A_STEP))
    except OSError:
        return JsonResponse(errors.body(503, "The disk is full, or the data folder cannot be written to."), status=503)
    return JsonResponse({"status": "ready"})


@login_not_required
@require_http_methods(["GET", "POST"])
def setup(request: HttpRequest, secret: str) -> HttpResponse:
    accounts.setup_link(secret)
    form = SetupForm(request.POST or None)
    if form.is_valid():
        with pages.refusals_in(form):
            operator = accounts.create_operator(secret, form.cleaned_data["username"], form.cleaned_data["password"])
            sign_in(request, operator)
            return (
                redirect("desk", add_sample_campaign(operator).pk) if form.cleaned_data["sample"] else redirect("open")
            )
    return pages.form_page(request, "site/setup.html", {"form": form})


@login_not_required
@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    invite = seating.find_invite(code)
    if request.user.is_authenticated:
        if request.method == "POST":
            return _to_step_one(seating.join(access.user_of(request), code))
        seat = access.seats(request).filter(campaign=invite.campaign).first()
        return render(request, "site/join.html", {"invite": invite, "seat": seat})
    form = SignUpForm(request.POST or None, initial={"username": invite.seat.name if invite.seat else ""})
    if form.is_valid():
        with pages.refusals_in(form):
            user, player = seating.sign_up(code, **form.cleaned_data)
            sign_in(request, user)
            return _to_step_one(player)
    return pages.form_page(request, "site/join.html", {"invite": invite, "form": form})


def _to_step_one(player: Membership) -> HttpResponse:
    """With a choice to make or a cost to pay, the party page comes first."""
    offer, *others = starting.offers(player)
    if others or offer.cost or offer.obstacle or player.is_gm or player.characters.exists():
        return redirect(player.campaign)
    return redirect(starting.start(player, offer.method.name).character)
