"""A character's portrait, and the limits on any picture."""

from functools import partial

from PIL import Image

from campaigns.errors import TooLargeError
from campaigns.heavy import work
from campaigns.locking import lock
from campaigns.models import Membership
from characters.access import require_player_or_gm
from characters.models import Character, Portrait
from characters.sheet import pictures
from rules.notation.errors import RuleError

MAX_BYTES = 25 * 1024 * 1024
MAX_SECONDS = 60
SIDE = 512
KINDS = "JPEG, PNG, WebP, GIF, HEIC or AVIF"
TOO_LARGE = "This picture is too large: the limit is 25 MB and 65 megapixels."


def of(character: Character) -> bytes:
    return bytes(character.portrait.jpeg) if hasattr(character, "portrait") else b""


def put(actor: Membership, character: Character, upload: bytes) -> None:
    require_player_or_gm(actor, character)
    jpeg = redrawn(upload)
    with lock(character.campaign_id):
        Portrait.objects.update_or_create(character=character, defaults={"jpeg": jpeg})


def remove(actor: Membership, character: Character) -> None:
    require_player_or_gm(actor, character)
    with lock(character.campaign_id):
        Portrait.objects.filter(character=character).delete()


def redrawn(upload: bytes, size: tuple[int, int] = (SIDE, SIDE)) -> bytes:
    if len(upload) > MAX_BYTES:
        raise TooLargeError(TOO_LARGE, field="picture")
    try:
        return work.run(partial(pictures.as_jpeg, upload, size), seconds=MAX_SECONDS)
    except Image.DecompressionBombError:
        raise TooLargeError(TOO_LARGE, field="picture") from None
    except pictures.DAMAGE:
        raise RuleError(f"This is not a whole {KINDS} picture.", field="picture") from None
