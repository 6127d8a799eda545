"""How forms look, and text fields that keep the same limits as the rules."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting

from campaigns import dates
from rules.notation import limits
from rules.notation.doubts import FromAPage
from rules.notation.errors import RuleError


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class Cards(forms.RadioSelect):
    """Radio buttons as cards. In each label, what follows the first line is its explanation."""

    template_name = "forms/cards.html"


class TickCards(forms.CheckboxSelectMultiple):
    template_name = "forms/cards.html"


class NameField(forms.CharField):
    cleaner: Callable[[str], str] = staticmethod(limits.clean_name)

    def to_python(self, value: Any) -> str:
        try:
            return self.cleaner(super().to_python(value) or "")
        except RuleError as error:
            raise forms.ValidationError(str(error)) from None


class TextField(NameField):
    cleaner = staticmethod(limits.clean_text)

    def __init__(self, *, rows: int = 3, required: bool = False, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), required=required, **options)


class WholeField(forms.IntegerField):
    def __init__(self, *, least: int, most: int = limits.AMOUNT, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, **options)


class DateField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")

    def to_python(self, value: Any) -> date | None:
        """A browser without a date picker sends whatever was typed."""
        if not isinstance(value, str) or not value.strip():
            return super().to_python(value)
        try:
            return dates.read(value, "mdy")
        except RuleError as error:
            raise forms.ValidationError(str(error), code="invalid") from None


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


class LinesField(TextField):
    """A list, typed with one entry on each line."""

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(" ".join(each.split()) for each in value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        return lines_of(super().clean(value))


class EffectsField(LinesField):
    def __init__(self, *, label: str = "Effects", rows: int = 2, **options: Any) -> None:
        super().__init__(label=label, rows=rows, **options)
        self.widget.attrs |= {"data-effects": True, "spellcheck": "false", "autocomplete": "off"}

    def clean(self, value: Any) -> list[str]:
        return list(map(FromAPage, super().clean(value)))
