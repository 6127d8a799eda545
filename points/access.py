from django.http import HttpRequest
from rest_framework.request import Request

from campaigns import access, ledger
from campaigns.errors import NotFoundError
from campaigns.models import LedgerEntry, Membership
from points.models import Game, LedgerImport, Price


def seat(request: HttpRequest | Request, campaign_id: int) -> Membership:
    return _with_points(access.seat(request, campaign_id))


def gm_seat(request: HttpRequest | Request, campaign_id: int) -> Membership:
    return _with_points(access.gm_seat(request, campaign_id))


def game(request: HttpRequest | Request, game_id: int) -> tuple[Membership, Game]:
    if viewer := access.seats(request).filter(campaign__games=game_id).first():
        return _with_points(viewer), viewer.campaign.games.get(pk=game_id)
    raise NotFoundError("There is no such game in your campaigns. A GM may have undone it.")


def entry(request: HttpRequest | Request, entry_id: int) -> tuple[Membership, LedgerEntry]:
    if viewer := access.seats(request).filter(campaign__entries=entry_id).first():
        return _with_points(viewer), viewer.campaign.entries.get(pk=entry_id)
    raise NotFoundError("There is no such entry in your campaigns.")


def ledger_import(gm: Membership, import_id: int) -> LedgerImport:
    if found := gm.campaign.imports.filter(pk=import_id).first():
        return found
    raise NotFoundError("There is no such import in this campaign.")


def price(viewer: Membership, price_id: int) -> Price:
    if found := viewer.campaign.prices.filter(pk=price_id).first():
        return found
    raise NotFoundError("That is not on the price list.")


def _with_points(viewer: Membership) -> Membership:
    ledger.require_points(viewer.campaign)
    return viewer
