"""Writes docs/rules.md from the rules reference: `python -m scripts.rules_page`."""

from collections.abc import Iterator
from pathlib import Path

from rules.core.topics import Topic
from rules.house_rules import HouseRules
from rules.reference import book

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
OPENING = """\
# Rules

<!-- Written by `python -m scripts.rules_page`. Change the references in rules/, and not this file. -->

These are the rules with the usual [house rules](house-rules.md). A campaign's **Rules** tab fills in its own.
A **ruling** is Chargen's reading where the game is silent or unclear. The [pack reference](pack-reference.md) has
all that a pack can change."""


def blocks(topic: Topic) -> Iterator[str]:
    yield f"### {topic.title}"
    yield "\n".join(f"- {'**Ruling:** ' if rule.is_ruling else ''}{rule.text}" for rule in topic.rules)
    if topic.examples:
        rows = (f"| `{example.typed}` | {example.meaning} |" for example in topic.examples)
        yield "\n".join(["| Typed | Means |", "|---|---|", *rows])


def page() -> str:
    written = [OPENING]
    for part in book.parts(HouseRules()):
        written += [f"## {part.title}", part.text, *(block for topic in part.topics for block in blocks(topic))]
    return "\n\n".join(written) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
