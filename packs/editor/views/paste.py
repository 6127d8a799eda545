import hashlib
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns import pages
from campaigns.errors import StaleError, status_of
from campaigns.pages import once
from packs.editor.nodes import as_listing
from packs.editor.outlines import Outline
from packs.editor.pastes import Paste
from packs.editor.pasting import LeftOver
from packs.editor.views.common import home_of, open_pack, seen_revision, show, url
from rules.notation.errors import RuleError
from rules.notation.words import count

UNSEEN = "The text has changed since that preview. Look over this one, then add it."


class PastedForm(forms.Form):
    use_required_attribute = False

    # A spreadsheet's first cell may be empty, so the tab before it must stay.
    text = forms.CharField(
        label="Your text",
        strip=False,
        error_messages={"required": "Paste at least one line."},
        widget=forms.Textarea({"rows": 16, "spellcheck": "false", "class": "source"}),
    )
    add_skills = forms.BooleanField(required=False)


@dataclass(frozen=True)
class Unread:
    number: int
    typed: str
    parts: list[LeftOver]


@once.changes_only_with("confirm")
@require_http_methods(["GET", "POST"])
def paste(request: HttpRequest, campaign_id: int, method: str, path: str) -> HttpResponse:
    """Shows what was understood, and then, with `confirm`, adds it."""
    pack = open_pack(request, campaign_id, method)
    seen = pack.as_of(seen_revision(request)) if request.method == "POST" else pack
    listing, form = as_listing(seen.tree().at(path)), PastedForm(request.POST or None)
    preview, status = {}, 400 if form.is_bound else 200
    if form.is_valid():
        pasted = Paste(pack, path, form.cleaned_data["text"], form.cleaned_data["add_skills"], seen.revision)
        try:
            preview, status = _preview(pasted), 200
            if "confirm" in request.POST:
                return _add(request, pasted)
        except RuleError as error:
            form.add_error("text", str(error))
            status = status_of(error)
    return show(request, "paste", seen, listing, status, listing=listing, form=form, **preview)


def _fingerprint(pasted: Paste) -> str:
    """Of what the preview shows, so that nothing is added or left out unseen."""
    shown = pasted.reading.entries, pasted.reading.left_over, pasted.edit.skills
    return hashlib.sha256(repr(shown).encode()).hexdigest()


def _preview(pasted: Paste) -> dict[str, Any]:
    typed, by_line = pasted.text.splitlines(), defaultdict(list)
    for each in pasted.reading.left_over:
        by_line[each.line].append(each)
    return {
        "pasted": pasted,
        "fingerprint": _fingerprint(pasted),
        "amount": count(len(pasted.reading.entries), pasted.target.part.noun, pasted.target.part.key),
        "outlines": [Outline.of(pasted.target.part, entry, pasted.pack.vocabulary) for entry in pasted.reading.entries],
        "unread": [Unread(number, typed[number - 1], parts) for number, parts in by_line.items()],
    }


def _add(request: HttpRequest, pasted: Paste) -> HttpResponse:
    if request.POST["confirm"] != _fingerprint(pasted):
        raise StaleError(UNSEEN)
    target, entries = pasted.target, pasted.reading.entries
    place = home_of(pasted.pack, target)
    if len(entries) == 1 and Outline.of(target.part, entries[0], pasted.pack.vocabulary).lists:
        place = url(pasted.pack, "pack-edit", f"{target.path}/{len(target.entries)}")
    pasted.carry_out()
    return pages.done(request, f"Added {count(len(entries), target.part.noun, target.part.key)}.", place)
