"""Revisions, parsed once and kept within a bound. Those that say the same, as most starters do, share one."""

import gc
import json
from hashlib import blake2b

from django.conf import settings

from campaigns.caching import SizedCache
from packs.models import Pack
from rules.methods import with_pack
from rules.schema.pack import Pack as Content

MB = 2**20
ROOM = (150 if settings.REDIS_URL else 20) * MB
"""A club's server has many more packs in use. The starter lifepath takes about 2 MB."""
BYTES_FOR_A_CHARACTER, BYTES_FOR_AN_ENTRY = 3, 600
MOST_REVISIONS = 10_000

_digests: SizedCache[int, bytes] = SizedCache(MOST_REVISIONS)
_packs: SizedCache[bytes, Content] = SizedCache(ROOM)


def pack(revision: int) -> Content:
    digest = _digests.get(revision)
    return (_packs.get(digest) if digest else None) or _read(revision)


def _read(revision: int) -> Content:
    row = Pack.objects.get(pk=revision)
    careers = list(row.careers.values_list("content", flat=True))
    data = row.content | ({"careers": careers} if careers else {})
    text = json.dumps([row.method, data], ensure_ascii=False)
    digest = _digests.put(revision, blake2b(text.encode()).digest(), size=1)
    if twin := _packs.get(digest):
        return twin
    size = BYTES_FOR_A_CHARACTER * len(text) + BYTES_FOR_AN_ENTRY * text.count("{")
    if size > MB and _packs.size + size > _packs.room:
        # A dropped pack and what is kept with it point at each other, and the server seldom collects those unasked.
        gc.collect()
    return _packs.put(digest, with_pack(row.method).pack_type.model_validate(data), size)
