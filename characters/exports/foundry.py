"""An actor for Foundry's Simple Worldbuilding system."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from django.template.loader import render_to_string
from django.utils.text import slugify

from campaigns.pages.dialects import INVISIBLE
from characters.exports.document import Document
from rules.core.sheets import HEALTH, Entry, Section

Json = dict[str, Any]

# Without a version Foundry migrates the data as if it were ancient, and it refuses one newer than its own.
CORE_VERSION = "11"
# Foundry makes rolls of [[this]] and links of @This[that], even from escaped HTML.
ENRICHED = re.compile(r"[\[@]")


def actor(document: Document) -> Json:
    modifiers = tuple(Entry(each.name, each.note) for each in document.attributes if each.note)
    sections = (Section("Scores", document.attributes), Section("Modifiers", modifiers), *document.rolls)
    groups = {slugify(each.title): each for each in sections if each.entries}
    ungrouped = _keyed([*(each for each in document.vitals if each.name != HEALTH), *document.tallies], taken=groups)
    health, power, *_ = [*_gauges(document), _gauge(0, 0), _gauge(0, 0)]
    biography = render_to_string("exports/biography.html", vars(document) | {"readings": document.readings})
    return {
        "name": document.name,
        "type": "character",
        "system": {
            "biography": ENRICHED.sub(rf"\g<0>{INVISIBLE}", biography),
            "health": health,
            "power": power,
            "attributes": {
                **ungrouped,
                **{
                    each.id: {**_gauge(each.current, each.max), "label": each.name, "dtype": "Resource"}
                    for each in document.pools
                },
                **{key: _keyed(section.entries, group=key) for key, section in groups.items()},
            },
            "groups": {key: {"key": key, "label": section.title, "dtype": "Number"} for key, section in groups.items()},
        },
        # Unlinked, each token would have health of its own, and a wound would never reach the sheet.
        "prototypeToken": {"name": document.name, "actorLink": True},
        "items": [_item(each) for each in document.gear.entries],
        "_stats": {"coreVersion": CORE_VERSION},
    }


def _gauges(document: Document) -> list[Json]:
    health = [_gauge(each.number or 0, each.number or 0) for each in document.vitals if each.name == HEALTH]
    pools = {pool.name: _gauge(pool.current, pool.max) for pool in document.pools}
    return [*([pools.pop(HEALTH)] if HEALTH in pools else health), *pools.values()]


def _gauge(value: int, most: int) -> Json:
    return {"value": value, "min": 0, "max": most}


def _keyed(entries: Iterable[Entry], group: str = "", taken: Iterable[str] = ()) -> Json:
    attributes: Json = {}
    # A group that holds a `dtype` would be taken for an attribute.
    used = {"dtype", *taken}
    for entry in entries:
        stem = slugify(entry.name, allow_unicode=True).replace("-", "_") or "entry"
        key = next(key for key in (f"{stem}_{n}" if n > 1 else stem for n in count(1)) if key not in used)
        used.add(key)
        attributes[key] = {"value": entry.number or 0, "label": entry.name, "dtype": "Number"}
        attributes[key] |= {"group": group} if group else {}
    return attributes


def _item(gear: Entry) -> Json:
    system: Json = {"description": "", "quantity": gear.number, "weight": 0, "attributes": {}, "groups": {}}
    return {"name": gear.name, "type": "item", "system": system}
