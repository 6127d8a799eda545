import pytest
from django.urls import reverse

from campaigns.pages.parts import in_parts
from tests.characters.finished import write
from tests.table import words


@pytest.mark.parametrize("piece", ["word ", "a line\n", "A paragraph.\n\n", "x", "🎲", "\\*", "a\\*"])
def test_each_part_fits_a_message_and_nothing_is_lost(piece):
    parts = in_parts("." + piece * 3000)
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= 2000
    assert "".join("".join(parts).split()) == "." + "".join(piece.split()) * 3000
    assert not any(part.endswith("\\") for part in parts)


def test_a_heading_stays_with_its_section():
    first, second = "a" * 1500, f"## Gear\n\n{'b' * 100}\n\n{'c' * 900}"
    assert in_parts(f"{first}\n\n{second}\n") == [first, second]


def test_only_a_long_sheet_in_markdown_is_offered_in_parts(child):
    def is_offered(kind):
        return "For Discord" in words(child.player.visit(reverse("copy-sheet", args=[child.id, kind])))

    assert not is_offered("markdown")
    write(child.until("path"), childhood="So it went. " * 200)
    assert (is_offered("markdown"), is_offered("bbcode")) == (True, False)
