from django import forms

from campaigns.pages.editing import EditForm
from campaigns.pages.fields import NameField, TextField, WholeField
from rules.notation import limits


class PageForm(EditForm):
    title = NameField()
    text = TextField(
        rows=18,
        help_text="Markdown: # Heading, **bold**, *italic*, - lists, > quotes, [links](https://…) and tables. "
        f"Up to {limits.TEXT:,} characters.",
    )


class MoveForm(forms.Form):
    position = WholeField(least=1)


class SearchForm(forms.Form):
    q = NameField(required=False)
