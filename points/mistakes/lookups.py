"""From a request to the undoing that it means, for the pages and the API alike."""

from django.http import HttpRequest
from rest_framework.request import Request

from campaigns.access import gm_seat, require_gm
from campaigns.seats import mending, seating
from characters.access import character
from points import access
from points.mistakes.characters import RemoveCharacter, RetireProtege
from points.mistakes.games import UndoGame
from points.mistakes.seats import BringBack, JoinSeats


def undo_game(request: HttpRequest | Request, game_id: int) -> UndoGame:
    viewer, game = access.game(request, game_id)
    return UndoGame(require_gm(viewer), game)


def remove_character(request: HttpRequest | Request, character_id: int) -> RemoveCharacter:
    viewer, found = character(request, character_id)
    return RemoveCharacter(require_gm(viewer), found)


def retire_protege(request: HttpRequest | Request, character_id: int) -> RetireProtege:
    viewer, found = character(request, character_id)
    return RetireProtege(require_gm(viewer), found)


def join_seats(request: HttpRequest | Request, campaign_id: int, username: str, other: str) -> JoinSeats:
    gm = gm_seat(request, campaign_id)
    return JoinSeats(gm, seating.find_member(gm.campaign, username), seating.find_member(gm.campaign, other))


def bring_back(request: HttpRequest | Request, campaign_id: int, seat_id: int) -> BringBack:
    gm = gm_seat(request, campaign_id)
    return BringBack(gm, mending.find_removed(gm.campaign, seat_id))
