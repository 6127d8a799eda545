"""How forms look, and text fields that keep the same limits as the rules."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting

from rules import limits
from rules.errors import RuleError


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
