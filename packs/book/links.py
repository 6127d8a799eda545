"""Where in the book a step of the wizard leads. It is worked out from the pack, with no query."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from django.urls import reverse

from campaigns.models import Campaign
from packs.book.contents import methods_in
from packs.book.printing import chapter_id, entries_of
from rules.core.prompts import Prompt
from rules.core.state import State
from rules.core.turn import AnySetting

PLACES = ("careers", "schools")
IN_A_PLACE = "roll_application roll_graduation assignment training roll_risk roll_mishap roll_promotion stay_or_leave"
LISTS_OF_A_STEP = {
    **dict.fromkeys(("path", *IN_A_PLACE.split()), PLACES),
    **dict.fromkeys(("roll_table", "choose_row", "pick_rows", "shop"), ("tables",)),
    **dict.fromkeys(("background", "background_bonus"), ("backgrounds",)),
    "background_skills": ("skills",),
    "origin": ("origins",),
    "defence_device": ("devices",),
    "personality": ("roles",),
}
"""Any other step is about the list of its own name, if the pack has one."""


@dataclass(frozen=True)
class StepLinks:
    campaign: Campaign
    character_id: int
    setting: AnySetting
    state: State
    prompt: Prompt

    @cached_property
    def _lists(self) -> dict[str, list[str]]:
        """The names in each chapter that the step is about."""
        if self.setting.method.pack_owner not in methods_in(self.campaign):
            return {}
        keys = LISTS_OF_A_STEP.get(self.prompt.step, (self.prompt.step,))
        return {key: [each.name for each in things] for key in keys if (things := entries_of(self.setting.pack, key))}

    @cached_property
    def _target(self) -> tuple[str, str]:
        """The list and, if the step is about just one of its entries, that one's name."""
        holders = (self.state.front, getattr(self.state, "posting", None))
        names = (getattr(holder, key, "") for holder in holders for key in ("table", "place", "school", "career"))
        name = "" if self.prompt.step == "path" else next(filter(None, names), "")
        holding = ((key, name) for key, listed in self._lists.items() if name in listed)
        return next(holding, (next(iter(self._lists), ""), ""))

    def _chapter_url(self, key: str) -> str:
        arguments = [self.campaign.pk, chapter_id(self.setting.pack, key)]
        return reverse("book-chapter", args=arguments, query={"character": self.character_id})

    @property
    def url(self) -> str:
        key, name = self._target
        if not key:
            return reverse("book", args=[self.campaign.pk], query={"character": self.character_id})
        return _to_entry(self._chapter_url(key), name) if name else self._chapter_url(key)

    @property
    def label(self) -> str:
        key, name = self._target
        return f"{name or key.capitalize()} in the book" if key else "The book"

    @cached_property
    def entries(self) -> dict[str, str]:
        """The address of each option whose card cannot show the whole of it."""
        urls = {key: self._chapter_url(key) for key in self._lists if self.prompt.step == "path"}
        return {name: _to_entry(url, name) for key, url in urls.items() for name in self._lists[key]}


def _to_entry(chapter_url: str, name: str) -> str:
    return f"{chapter_url}&{urlencode({'entry': name})}"
