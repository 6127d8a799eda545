"""The field for each kind of part. One only turns text into plain data; reading the pack checks that."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms

from campaigns.pages.fields import EffectsField, LinesField, NameField, TextField, TickCards, lines_of
from packs.editor import wording
from packs.editor.parts import Part
from rules.notation import limits
from rules.notation.words import quoted
from rules.schema.content import Content, keeping_repeats

BONUS = re.compile(r"(.*?[^\s:+−–-])(?:[\s:]+|(?=[+−–-]))([+−–-]?[0-9]+)")
BETWEEN_PAIRS = re.compile(r"(?<=[0-9])[,;]\s")
BETWEEN_NUMBERS = re.compile(r",?\s+(?:to\s+)?|;\s*|(?<=[0-9])[–-]")
THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+")
COMPLETED = {"data-formula": True, "spellcheck": "false", "autocomplete": "off", "autocapitalize": "off"}


class PairsField(TextField):
    """Names with a number each."""

    line = "{}: {}"
    example = "easy: 5"

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(self.line.format(*pair) for pair in value.items()) if isinstance(value, dict) else value

    def clean(self, value: Any) -> Any:
        lines = lines_of(BETWEEN_PAIRS.sub("\n", super().clean(value)))
        found = [BONUS.fullmatch(line) if len(line) <= 2 * limits.NAME else None for line in lines]
        if not all(found):
            raise forms.ValidationError(f"Each line is a name and then a number, such as “{self.example}”.")
        return keeping_repeats((each[1], each[2]) for each in found if each)


class BonusesField(PairsField):
    line = "{} {:+}"
    example = "Navy +2"


class ModifierField(PairsField):
    """A formula, or else a table."""

    example = "3-5: -2"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.widget.attrs |= COMPLETED | {"data-formula": "score"}

    def clean(self, value: Any) -> Any:
        text = self.to_python(value)
        if ":" in text:
            return super().clean(value)
        if len(lines_of(text)) > 1:
            raise forms.ValidationError(f"A table has a colon on each line, as in “{self.example}”.")
        return text


class FormulaField(NameField):
    cleaner = staticmethod(limits.clean_text)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return super().widget_attrs(widget) | COMPLETED


class NumbersField(NameField):
    cleaner = staticmethod(limits.clean_text)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        words = list(filter(None, BETWEEN_NUMBERS.split(super().clean(value))))
        if len(words) == 1 and THOUSANDS.fullmatch(words[0]):
            raise forms.ValidationError(
                f"{quoted(words[0])} could be one number or several. Put spaces between numbers, or drop the commas."
            )
        lists = ([word.replace(",", "")] if THOUSANDS.fullmatch(word) else word.split(",") for word in words)
        return [number for numbers in lists for number in numbers if number]


KINDS: Mapping[str, type[forms.Field]] = {
    "effects": EffectsField,
    "names": LinesField,
    "numbers": NumbersField,
    "bonuses": PairsField,
    "modifier": ModifierField,
    "tick": forms.BooleanField,
    "text": TextField,
    "formula": FormulaField,
}


def field_for(
    model: type[Content], part: Part, attributes: Sequence[str], kinds: Mapping[str, type[forms.Field]]
) -> forms.Field:
    hint = wording.hint(part.key, model) or ("One on each line." if part.kind == "names" else "")
    options: dict[str, Any] = {"label": wording.label(part.key, model), "help_text": hint, "required": False}
    match part.kind:
        case "attributes":
            return forms.MultipleChoiceField(choices=[(each, each) for each in attributes], widget=TickCards, **options)
        case "attribute" | "choice":
            values = [*([] if part.default else [""]), *(part.choices or attributes)]
            return forms.ChoiceField(choices=[(each, wording.CHOICES.get(each, each)) for each in values], **options)
        case "number":
            return NameField(widget=forms.TextInput({"inputmode": "numeric"}), **options)
        case "bonuses" if part.refers_to:
            return BonusesField(**options)
    return kinds.get(part.kind, NameField)(**options)


def is_changed(bound: forms.BoundField) -> bool:
    """Compared as text, since what was shown came from data of any shape."""
    if not isinstance(bound.field, forms.CharField):
        return bound.field.has_changed(bound.initial, bound.data)
    shown, typed = (
        "" if each is None else str(each) for each in (bound.field.prepare_value(bound.initial), bound.data)
    )
    return shown.strip().splitlines() != typed.strip().splitlines()
