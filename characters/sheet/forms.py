from django import forms


class PortraitForm(forms.Form):
    picture = forms.FileField(
        label="A picture",
        help_text="A photo or a drawing, up to 25 MB. It is cut to a square, and where it was taken is not kept.",
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif,image/avif,image/heic,.heic"}),
    )
