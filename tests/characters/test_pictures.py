"""Pictures as phones and scanners make them. Upright, each is dark on the left and light on the right."""

import struct
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from characters.sheet import portraits
from rules.notation.errors import RuleError


def halves(mode="L", dark=64, light=192, side=64):
    picture = Image.new(mode, (side, side), light)
    picture.paste(Image.new(mode, (side // 2, side), dark))
    return picture


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def on_its_side_with_a_resolution_in_words():
    tags = struct.pack(">HHIHH", 0x0112, 3, 1, 6, 0) + struct.pack(">HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + tags + bytes(4)
    return saved(halves().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


PICTURES = {
    "heic": Path(__file__).with_name("halves.heic").read_bytes,
    "avif": lambda: saved(halves().convert("RGB"), "AVIF"),
    "16-bit grey": lambda: saved(halves("I;16", 64 * 257, 192 * 257, side=2200), "PNG"),
    "a palette": lambda: saved(halves(side=2200).convert("P"), "PNG"),
    "odd exif": on_its_side_with_a_resolution_in_words,
    "a phone's 50.1 megapixels": lambda: saved(halves().resize((8160, 6144), Image.Resampling.NEAREST), "JPEG"),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_it_is_drawn_as_it_looks(kind):
    drawn = Image.open(BytesIO(portraits.redrawn(PICTURES[kind]()))).convert("L")
    assert [drawn.getpixel((x, 256)) for x in (50, 450)] == pytest.approx([64, 192], abs=6)


@pytest.mark.parametrize("kind", ["heic", "avif"])
def test_one_that_is_cut_short_is_refused(kind):
    with pytest.raises(RuleError, match="not a whole"):
        portraits.redrawn(PICTURES[kind]()[:-20])


def test_it_is_reduced_before_it_is_converted(monkeypatch):
    upload, converted, convert = saved(Image.new("RGB", (3000, 3000)), "PNG"), [], Image.Image.convert
    monkeypatch.setattr(
        Image.Image, "convert", lambda self, *given: converted.append(self.width) or convert(self, *given)
    )
    portraits.redrawn(upload)
    assert max(converted) == 2048
