"""The one shape to which every paste is brought, whatever it was written in."""

import re
from dataclasses import dataclass

BOLD = 7
"""The level of a heading that is only a line in bold. Markdown's own run from 1 to 6."""
DASH = re.compile(r": | [-–—] ")
BLANKS = ("", "-", "--", "–", "—", "n/a")
LONGEST_TITLE = 7
"""In words."""
NARROWEST = 25
"""A shorter line than this was not broken for want of room."""


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    roll: str = ""
    """The number or the range in front of it or, in a header, the dice."""
    lead: str = ""
    """The words in bold with which it begins."""
    level: int = 0
    indent: int = 0
    has_bullet: bool = False
    is_header: bool = False
    follows_gap: bool = False

    @property
    def text(self) -> str:
        return " | ".join(filter(None, self.cells))

    @property
    def in_full(self) -> str:
        return f"{self.roll} {self.text}".strip()

    @property
    def is_item(self) -> bool:
        return self.has_bullet or bool(self.roll)

    @property
    def is_row(self) -> bool:
        return len(self.cells) > 1

    @property
    def is_plain(self) -> bool:
        return not (self.is_item or self.is_row or self.level or self.is_header)

    @property
    def is_title(self) -> bool:
        return bool(self.level) or (self.is_plain and is_a_name(self.text.removesuffix(":")))

    def named(self) -> tuple[str, str]:
        """The name with which it begins, and the rest."""
        if self.lead and self.text.startswith(self.lead):
            return self.lead.rstrip(" :.-–—"), re.sub(
                r"^\s*(?:[:.]|[-–—]\s)\s*", "", self.text[len(self.lead) :]
            ).strip()
        name, *rest = DASH.split(self.text, maxsplit=1)
        return name.strip().removesuffix(":"), "".join(rest).strip()


def ends_a_sentence(text: str) -> bool:
    return text.rstrip("\"'”’)").endswith((".", "!", "?", "…"))


def is_a_name(text: str) -> bool:
    return 0 < len(text.split()) <= LONGEST_TITLE and not (ends_a_sentence(text) or ": " in text or text[-1] in ",;:")


def is_blank(cell: str) -> bool:
    return cell.lower() in BLANKS


def calmed(name: str) -> str:
    """Books print their headings in capitals."""
    return " ".join(map(str.capitalize, name.split())) if name.isupper() and len(name) > 3 else name
