from base64 import b64decode, b64encode
from functools import cached_property
from typing import Any, cast

from django import forms

from campaigns import decoding
from campaigns.pages.fields import Cards
from packs import files
from packs.editor import services
from packs.editor.merging import Merger
from packs.editor.open_pack import OpenPack

WAYS = [
    ("merge", "Merge it in\nAn entry replaces the one of the same name, or is added. The rest stays."),
    ("replace", "Replace the whole pack\nWhatever it does not hold is removed. Characters keep what they have."),
]


class ImportForm(forms.Form):
    use_required_attribute = False

    file = forms.FileField(label="A file", help_text="YAML or JSON, up to 2 MB.", required=False, allow_empty_file=True)
    copy = forms.ChoiceField(label="Or copy from", required=False)
    text = forms.CharField(
        label="Or paste it here",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "class": "source", "wrap": "off"}),
    )
    way = forms.ChoiceField(
        label="What should it do?",
        help_text="If you choose neither, a whole pack replaces this one, and a part is merged in.",
        choices=WAYS,
        required=False,
        widget=Cards,
    )
    into = forms.ChoiceField(
        label="Merge into",
        help_text="For a part that belongs inside something, such as one career's events.",
        required=False,
    )
    charset = forms.CharField(required=False)
    original = forms.RegexField(r"^(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?$", required=False)
    """A file that was not Unicode comes back in base64, to be read in another encoding."""

    def __init__(self, pack: OpenPack, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.pack = pack
        tables = [(seat.campaign_id, seat.campaign.name) for seat in services.other_tables(pack.gm)]
        sources = [("", "—"), ("starter", "The starter pack"), ("empty", "An empty pack"), *tables]
        owners = (node for node in pack.tree().walk() if not node.listing or "name" in node.data)
        lists = [(each.path, each.place) for node in owners for each in node.listings]
        cast(Any, self.fields["copy"]).choices = sources
        cast(Any, self.fields["into"]).choices = [("", "Wherever it fits"), *lists]

    @cached_property
    def raw(self) -> bytes:
        typed = self.cleaned_data
        return bytes(typed["file"].read(files.MAX_BYTES + 1) if typed["file"] else b64decode(typed["original"]))

    @property
    def other_encodings(self) -> dict[str, Any]:
        original, chosen = b64encode(self.raw).decode(), self.cleaned_data["charset"]
        return {"original": original, "chosen": chosen, "choices": decoding.choices(self.raw)}

    def source(self, warnings: list[str] | None = None) -> str:
        typed = self.cleaned_data
        if typed["file"] or typed["original"]:
            return files.text_of(self.raw, typed["charset"], warnings)
        return services.source_text(self.pack, typed["copy"]) if typed["copy"] else str(typed["text"])

    def way_for(self, text: str) -> str:
        if self.cleaned_data["way"]:
            return str(self.cleaned_data["way"])
        is_whole = Merger(self.pack.tree()).is_whole(files.read_part(text.encode()))
        return "replace" if is_whole and not self.cleaned_data["into"] else "merge"
