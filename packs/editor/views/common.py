from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns import access, pages
from campaigns.errors import StaleError
from packs.editor.nodes import Listing, Node
from packs.editor.open_pack import OpenPack
from rules.notation.errors import RuleError


def open_pack(request: HttpRequest, campaign_id: int, method: str) -> OpenPack:
    return OpenPack.of(access.gm_seat(request, campaign_id), method)


def seen_revision(request: HttpRequest, field: str = "revision") -> int:
    return pages.posted_version(request, field)


def url(pack: OpenPack, page: str, *args: object) -> str:
    return reverse(page, args=[pack.gm.campaign_id, pack.method.name, *args])


def home_of(pack: OpenPack, listing: Listing) -> str:
    """An entry's lists are on its own page."""
    owner = listing.owner
    return url(pack, "pack-edit", owner.path) if owner.listing else url(pack, "pack-list", listing.path)


def saved(request: HttpRequest, warnings: list[str], address: str) -> HttpResponse:
    return pages.done(request, " ".join(["Saved.", *warnings[:3]]), address)


def with_advice(error: RuleError) -> RuleError:
    return StaleError(f"{error}\nSave again to put yours in its place.") if isinstance(error, StaleError) else error


def _trail(pack: OpenPack, at: Node | Listing | None) -> list[tuple[str, str]]:
    owner = at.owner if isinstance(at, Listing) else at
    trail = [(pack.content.name, url(pack, "pack"))]
    if at and at.location:
        trail.append((str(at.location[0]).capitalize(), url(pack, "pack-list", at.location[0])))
    nodes = [*owner.ancestors, *([owner] if owner is not at else [])] if owner else []
    return trail + [(each.title[:60], url(pack, "pack-edit", each.path)) for each in nodes if each.listing]


def show(
    request: HttpRequest,
    template: str,
    pack: OpenPack,
    at: Node | Listing | None = None,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    shared = {
        "viewer": pack.gm,
        "pack": pack,
        "campaign": pack.gm.campaign_id,
        "method": pack.method.name,
        "trail": _trail(pack, at),
    }
    return render(request, f"packs/{template}.html", shared | context, status=status)
