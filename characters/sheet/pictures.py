"""A picture is drawn afresh from its pixels, so nothing else in the file is kept: no place, camera or script.

This does without Django, so that its process starts quickly.
"""

from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageOps

MAX_PIXELS = 65_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
PAPER = "#fdfaf3"
# Faces are mostly in the upper part of a tall picture.
CENTRE = (0.5, 0.25)
ORIENTATION = ExifTags.Base.Orientation
# How much finer than the result a picture stays after its first, rough reduction.
FINER = 4
DAMAGE = (OSError, ValueError, SyntaxError, RuntimeError, EOFError)
"""What the libraries raise for a file that is not a whole picture."""


def as_jpeg(upload: bytes, size: tuple[int, int]) -> bytes:
    """Raises DecompressionBombError if it has too many pixels, which its header tells before any is decoded."""
    # Here, so that the server, which only names this job, is spared the library's memory.
    from pi_heif import register_heif_opener

    register_heif_opener()
    with Image.open(BytesIO(upload), formats=FORMATS) as picture:
        if picture.width * picture.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        picture.draft(None, (max(size), max(size)))
        small = _upright(_in_colour(_reduced(picture, FINER * max(size))), picture)
    cut = ImageOps.fit(small, size, Image.Resampling.LANCZOS, centering=CENTRE)
    canvas, jpeg = Image.new("RGB", size, PAPER), BytesIO()
    canvas.paste(cut, mask=cut)
    canvas.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def _reduced(picture: Image.Image, side: int) -> Image.Image:
    """To about as many pixels as a square of that side. Averaging any other mode would first copy it whole."""
    scale = min(side / (picture.width * picture.height) ** 0.5, 1)
    how = Image.Resampling.BOX if picture.mode in ("RGB", "L") else Image.Resampling.NEAREST
    return picture.resize((max(round(picture.width * scale), 1), max(round(picture.height * scale), 1)), how)


def _in_colour(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Converting 16 bits would cut off everything above 255, and leave it white.
        picture = picture.convert("I").point(lambda grey: grey / 257)
        picture.info.pop("transparency", None)
    return picture.convert("RGBA")


def _upright(picture: Image.Image, original: Image.Image) -> Image.Image:
    """Turning writes the EXIF anew, which fails on a tag of the wrong type. So it is given only the one it needs."""
    exif = Image.Exif()
    with suppress(Exception):
        exif[ORIENTATION] = int(original.getexif()[ORIENTATION]) % 9
    picture.info = {"exif": exif.tobytes()}
    return ImageOps.exif_transpose(picture)
