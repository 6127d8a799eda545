"""Game night is one live page, and each of its forms comes back into it."""

from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pages
from campaigns.access import require_gm
from campaigns.models import Membership
from characters import proteges
from characters.access import may_act, visible_by_id
from characters.models import Character
from characters.wizard.forms import typed_faces
from points import access, games
from points.forms import AdjustmentForm, CorrectionForm, GameAwardForm, NewGameForm
from points.games import Night
from points.models import Game
from rules.economy import CLAIMS_PER_GAME
from rules.notation.errors import RuleError


@require_http_methods(["GET", "POST"])
def all_games(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = (access.gm_seat if request.method == "POST" else access.seat)(request, campaign_id)
    form = NewGameForm(viewer.campaign, request.POST or None, on=viewer.campaign.today)
    if form.is_valid():
        with pages.refusals_in(form):
            return redirect(games.record(viewer, **form.cleaned_data))
    return pages.form_page(
        request, "points/games.html", {"viewer": viewer, "form": form, "games": viewer.campaign.games.all()}
    )


@require_safe
def game(request: HttpRequest, game_id: int) -> HttpResponse:
    return _show(request, *access.game(request, game_id))


@require_POST
def claim(request: HttpRequest, game_id: int, character_id: int) -> HttpResponse:
    viewer, game = access.game(request, game_id)
    (character,) = visible_by_id(viewer, [character_id])
    made = games.claim(
        viewer, game, character, typed_faces(request.POST.get("dice", "")), pages.posted_version(request)
    )
    sentence = f"Rolled a {made.face}: one fraction point, and {made.attendance.luck.left} luck left."
    return pages.done(request, sentence, game.get_absolute_url())


@require_POST
def adjust(request: HttpRequest, game_id: int, character_id: int) -> HttpResponse:
    viewer, game = access.game(request, game_id)
    gm, form = require_gm(viewer), AdjustmentForm(request.POST)
    (character,) = visible_by_id(gm, [character_id])
    if not form.is_valid():
        raise RuleError(" ".join(f"{name.title()}: {errors[0]}" for name, errors in form.errors.items()))
    games.adjust(gm, game, character, **form.cleaned_data)
    return pages.done(request, f"{character} is updated.", game.get_absolute_url())


@require_POST
def award(request: HttpRequest, game_id: int) -> HttpResponse:
    viewer, game = access.game(request, game_id)
    gm, form = require_gm(viewer), GameAwardForm(_present(game), request.POST)
    if form.is_valid():
        with pages.refusals_in(form):
            games.award(gm, game, **form.cleaned_data, seen=pages.posted_version(request))
            return pages.done(request, "Awarded.", game.get_absolute_url())
    return _show(request, gm, game, award_form=form)


@require_POST
def correct(request: HttpRequest, game_id: int) -> HttpResponse:
    viewer, game = access.game(request, game_id)
    gm, form = require_gm(viewer), _correction(game, request.POST)
    if form.is_valid():
        with pages.refusals_in(form):
            games.correct(gm, game, **form.changes)
            return pages.done(request, "Corrected. Every claim and award stays.", game.get_absolute_url())
    return _show(request, gm, game, game_form=form)


def _present(game: Game) -> QuerySet[Character]:
    present = game.attendances.filter(is_present=True).values("character")
    return game.campaign.characters.filter(pk__in=present).select_related("player__user")


def _eligible(game: Game) -> QuerySet[Character]:
    return game.campaign.characters.filter(
        Q(status="approved", is_hidden=False) | Q(pk__in=game.attendances.values("character"))
    )


def _correction(game: Game, data: QueryDict | None) -> CorrectionForm:
    return CorrectionForm(_eligible(game), data, on=game.date, characters=_present(game))


def _show(request: HttpRequest, viewer: Membership, game: Game, **refused: forms.Form) -> HttpResponse:
    night = Night(game)
    rows = [
        {
            "character": each.character,
            "claimant": night.claimant(each),
            "claims": [claim for claim in night.claims if claim.attendance_id == each.pk],
            "xp": proteges.xp_of(each.character, night.books.balances.of),
            "may_act": may_act(viewer, each.character),
        }
        for each in night.present
    ]
    context: dict[str, Any] = {
        "viewer": viewer,
        "game": game,
        "rows": rows,
        "warnings": night.warnings,
        "most_claims": CLAIMS_PER_GAME,
        "entries": game.awards.select_related("player__user", "character", "reversal").reverse(),
        "award_form": GameAwardForm(_present(game)),
        "game_form": _correction(game, None),
    }
    return pages.page(request, "points/game.html", context | refused, partial="night", status=400 if refused else 200)
