"""What a GM does with the book's own pages."""

from campaigns.access import require_gm
from campaigns.errors import NotFoundError
from campaigns.locking import changing
from campaigns.models import Campaign, Membership
from packs.book import prose
from packs.models import Page
from rules.notation import limits
from rules.notation.errors import RuleError

MOST_PAGES = 100


def find(campaign: Campaign, page_id: int) -> Page:
    if page := campaign.pages.filter(pk=page_id).first():
        return page
    raise NotFoundError("The book has no such page. It may have been removed.")


def add(gm: Membership, title: str, text: str = "", position: int | None = None) -> Page:
    """With no position, it goes last."""
    require_gm(gm)
    page = Page(campaign=gm.campaign, title=_title(title), text=_text(text), position=MOST_PAGES)
    with changing(gm.campaign_id) as campaign:
        if campaign.pages.count() >= MOST_PAGES:
            raise RuleError(f"The book is full: the limit is {MOST_PAGES} pages. Remove one, or join two together.")
        page.save()
        _number(campaign, page, position or MOST_PAGES)
        return page


def change(
    gm: Membership, page_id: int, *, title: str | None = None, text: str | None = None, position: int | None = None
) -> Page:
    require_gm(gm)
    title, text = title if title is None else _title(title), text and _text(text)
    with changing(gm.campaign_id) as campaign:
        page = find(campaign, page_id)
        page.title, page.text = title or page.title, page.text if text is None else text
        page.save()
        if position is not None:
            _number(campaign, page, position)
        return page


def remove(gm: Membership, page_id: int) -> None:
    with changing(require_gm(gm).campaign_id) as campaign:
        find(campaign, page_id).delete()
        _number(campaign)


def _title(title: str) -> str:
    if title := limits.clean_name(title):
        return title
    raise RuleError("A page needs a title.", field="title")


def _text(text: str) -> str:
    text = limits.clean_text(text)
    prose.check(text)
    return text


def _number(campaign: Campaign, moved: Page | None = None, position: int = 1) -> None:
    """From 1, with no gaps. A position past the end is the last."""
    pages = [page for page in campaign.pages.only("campaign", "position") if page != moved]
    if moved:
        pages.insert(max(position, 1) - 1, moved)
    for number, page in enumerate(pages, start=1):
        page.position = number
    Page.objects.bulk_update(pages, ["position"])
