from django import forms

from campaigns.pages.editing import EditForm
from campaigns.pages.fields import NameField, TextField


class ShipForm(EditForm):
    name = NameField(required=False, help_text="A ship, a company, a keep: whatever the party has together.")
    text = TextField(label="Description", rows=6)
    picture = forms.FileField(
        label="A picture",
        required=False,
        help_text="It is cut to twice as wide as it is tall, and where it was taken is not kept.",
        widget=forms.FileInput({"accept": "image/*"}),
    )
    without_picture = forms.BooleanField(label="Remove the picture", required=False)
