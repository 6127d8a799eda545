"""One campaign's book. It is the same for everyone, so what it leaves out is left out of every form of it."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

from campaigns.errors import NotFoundError
from campaigns.models import Campaign
from packs import revisions, starters
from packs.book import prose
from packs.book.document import BookChapter, BookPack
from packs.book.printing import printed
from packs.models import Page
from rules.core.method import AnyMethod
from rules.methods import METHODS


def methods_in(campaign: Campaign) -> list[AnyMethod]:
    """The owner of each pack that the book has."""
    allowed = (METHODS[name] for name in campaign.house_rules.allowed_methods)
    return list(dict.fromkeys(method.pack_owner for method in allowed if method.has_pack))


@dataclass(frozen=True)
class PageChapter:
    page: Page

    @property
    def id(self) -> str:
        return f"page-{self.page.pk}"

    @property
    def title(self) -> str:
        return self.page.title

    @property
    def html(self) -> SafeString:
        return prose.as_html(self.page.text)


@dataclass(frozen=True)
class PackChapter:
    pack: BookPack
    section: BookChapter

    @property
    def id(self) -> str:
        return self.section.id

    @property
    def title(self) -> str:
        return self.section.title


Chapter = PageChapter | PackChapter


@dataclass(frozen=True)
class Book:
    campaign: Campaign

    @cached_property
    def pages(self) -> list[Page]:
        return list(self.campaign.pages.all())

    @cached_property
    def packs(self) -> list[BookPack]:
        current, rules = revisions.current(self.campaign), self.campaign.house_rules
        packs = {
            method: revisions.content(current[method.name]) if method.name in current else starters.starter(method.name)
            for method in methods_in(self.campaign)
        }
        return [printed(pack, method.game_in(pack, rules)) for method, pack in packs.items()]

    @property
    def own_chapters(self) -> list[PageChapter]:
        return list(map(PageChapter, self.pages))

    @cached_property
    def chapters(self) -> list[Chapter]:
        return [*self.own_chapters, *(PackChapter(pack, each) for pack in self.packs for each in pack.chapters)]

    def chapter(self, chapter_id: str) -> Chapter:
        if found := next((each for each in self.chapters if each.id == chapter_id), None):
            return found
        raise NotFoundError("The book has no such chapter. The GM may have removed it.")
