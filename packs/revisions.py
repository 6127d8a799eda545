"""Reading and saving a campaign's packs."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from campaigns.access import require_gm
from campaigns.errors import NotFoundError
from campaigns.locking import changing
from campaigns.models import Campaign, Membership
from packs import parsed, starters
from packs.editor import changes
from packs.editor.parts import parts
from packs.models import Career, Pack
from rules.core.method import AnyMethod
from rules.core.turn import AnySetting, Setting
from rules.methods import METHODS, shared_packs
from rules.notation.words import fold
from rules.schema.content import Named, all_names
from rules.schema.pack import Pack as Content


def methods() -> list[AnyMethod]:
    """One for each kind of pack."""
    return list(dict.fromkeys(method.pack_owner for method in METHODS.values() if method.has_pack))


def played(campaign: Campaign) -> list[AnyMethod]:
    """Those of `methods` whose pack this campaign uses."""
    owners = [METHODS[name].pack_owner for name in campaign.house_rules.methods]
    return [method for method in methods() if method in owners]


def method_named(name: str) -> AnyMethod:
    by_name = {method.name: method for method in methods()}
    if name not in by_name:
        raise NotFoundError(f"There is no such pack. There is one for: {', '.join(by_name)}.")
    return by_name[name]


def current(campaign: Campaign) -> dict[str, int]:
    """The id of each current revision, under its pack's name and under that of each method that shares it."""
    ids = dict(campaign.packs.filter(is_current=True).values_list("method", "id"))
    return ids | {name: ids[pack] for name, pack in shared_packs().items() if pack in ids}


def content(revision: int) -> Content:
    return parsed.pack(revision)


@lru_cache(maxsize=64)
def removed(revision: int, key: str) -> tuple[Named, ...]:
    """What the revisions before this one had in the list `key`, and it lacks. Each is as it last was."""
    later, pack = Pack.objects.only("campaign", "method", "created_at").get(pk=revision), content(revision)
    history = Pack.objects.filter(campaign=later.campaign_id, method=later.method, created_at__lte=later.created_at)
    lacking: dict[str, object] = {}
    for entries in history.order_by("created_at").values_list(f"content__{key}", flat=True).iterator(chunk_size=10):
        lacking |= {fold(entry["name"]): entry for entry in entries or ()}
    kept = {fold(name) for name in all_names(getattr(pack, key))}
    model = parts(type(pack))[key].model
    return tuple(cast(Named, model.model_validate(entry)) for name, entry in lacking.items() if name not in kept)


def pack_of(campaign: Campaign, method: str) -> Content:
    """The current pack, or the starter that the campaign will get when it first needs one."""
    revision = current(campaign).get(method)
    return starters.starter(method) if revision is None else content(revision)


def setting_of(campaign: Campaign, method: AnyMethod) -> AnySetting:
    """For a character that is about to begin."""
    pack = pack_of(campaign, method.name)
    return Setting(method=method, rules=campaign.house_rules, revision=0, revisions=lambda _: pack)


def as_json(pack: Content) -> dict[str, Any]:
    return pack.model_dump(mode="json", exclude_none=True)


def add_starters(campaign: Campaign, *chosen: Content) -> None:
    """Gives the campaign those that it lacks: it may be older than a method. Runs inside a service's transaction."""
    held, instead = current(campaign), {pack.method: pack for pack in chosen}
    for name in dict.fromkeys(method.pack_owner.name for method in METHODS.values()):
        if name not in held:
            _store(campaign, instead.get(name) or starters.starter(name), author=None)


def replace(campaign: Campaign, pack: Content, author: Membership) -> Content:
    """Runs inside a service's transaction."""
    pack = pack.succeeding(pack_of(campaign, pack.method))
    _store(campaign, pack, author)
    return pack


def edit(gm: Membership, method: str, change: Callable[[Content], Content]) -> None:
    """Changes the pack as it is under the lock, so that no other GM's edit is lost."""
    with changing(require_gm(gm).campaign_id) as campaign:
        _store(campaign, change(pack_of(campaign, method)), author=gm)


def _store(campaign: Campaign, pack: Content, author: Membership | None) -> None:
    note = changes.summary(changes.between(pack_of(campaign, pack.method), pack)) if author else "The starter pack"
    data = as_json(pack)
    careers = data.pop("careers", [])
    campaign.packs.filter(method=pack.method, is_current=True).update(is_current=False)
    revision = campaign.packs.create(method=pack.method, content=data, author=author, note=note)
    Career.objects.bulk_create(
        Career(pack=revision, position=position, name=career["name"], content=career)
        for position, career in enumerate(careers)
    )
