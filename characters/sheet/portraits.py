"""A picture is drawn afresh from its pixels, so nothing else in the file is kept: no place, camera or script."""

from io import BytesIO

from PIL import Image, ImageOps

from campaigns.errors import TooLargeError
from campaigns.locking import lock
from campaigns.models import Membership
from characters.access import require_player_or_gm
from characters.models import Character, Portrait
from rules.notation.errors import RuleError

MAX_BYTES = 10 * 1024 * 1024
MAX_PIXELS = 50_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
SIDE = 512
PAPER = "#fdfaf3"
# Faces are mostly in the upper part of a tall picture.
CENTRE = (0.5, 0.25)
TOO_LARGE = "This picture is too large: the limit is 10 MB and 50 megapixels."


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
        cut = _cut(upload, size)
    except Image.DecompressionBombError:
        cut = None
    except (OSError, ValueError, SyntaxError):
        raise RuleError("This is not a whole JPEG, PNG, WebP or GIF picture.", field="picture") from None
    if cut is None:
        raise TooLargeError(TOO_LARGE, field="picture")
    canvas, jpeg = Image.new("RGB", cut.size, PAPER), BytesIO()
    canvas.paste(cut, mask=cut)
    canvas.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def _cut(upload: bytes, size: tuple[int, int]) -> Image.Image | None:
    """None if it has too many pixels, which its header tells before any is decoded."""
    with Image.open(BytesIO(upload), formats=FORMATS) as picture:
        if picture.width * picture.height > MAX_PIXELS:
            return None
        picture.draft(None, size)
        ImageOps.exif_transpose(picture, in_place=True)
        return ImageOps.fit(picture.convert("RGBA"), size, Image.Resampling.LANCZOS, centering=CENTRE)
