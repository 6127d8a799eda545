from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from campaigns.access import require_gm
from campaigns.models import Membership
from characters import access
from characters.dossier import Dossier
from characters.models import Character
from characters.sheet.views import character_context
from rules.notation.words import whole_number
from rules.schema.checks import DIFFICULTIES


def gm_and_character(request: HttpRequest, character_id: int) -> tuple[Membership, Character]:
    viewer, character = access.character(request, character_id)
    return require_gm(viewer), character


def gm_and_dossier(request: HttpRequest, character_id: int) -> tuple[Membership, Dossier]:
    viewer, dossier = access.dossier(request, character_id)
    return require_gm(viewer), dossier


def bench_context(viewer: Membership, dossier: Dossier) -> dict[str, Any]:
    return character_context(viewer, dossier) | {"difficulties": DIFFICULTIES}


def after_ruling(gm: Membership, character: Character) -> str:
    """A GM who plays alone goes back to their own wizard."""
    return character.get_absolute_url() if character.player_id == gm.pk else reverse("desk", args=[gm.campaign_id])


def tools_url(character: Character) -> str:
    return reverse("gm-character", args=[character.pk])


def proposed_before(request: HttpRequest, character: Character, kind: str) -> dict[str, Any] | None:
    """The writing of a proposal that lapsed, or was declined or withdrawn, if the page was opened to use it again."""
    earlier = character.requests.filter(pk=whole_number(request.GET.get("again", ""), digits=17) or 0, kind=kind)
    return earlier.values_list("content", flat=True).first()
