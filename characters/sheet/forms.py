from django import forms


class PortraitForm(forms.Form):
    picture = forms.FileField(
        label="A picture",
        help_text="JPEG, PNG, WebP or GIF, up to 10 MB. It is cut to a square, and where it was taken is not kept.",
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
    )
