from django import forms

from chargen_site.archives import files
from rules.notation import limits


class ImportForm(forms.Form):
    file = forms.FileField(
        label="The campaign’s file",
        help_text=f"The zip file as it was downloaded, of at most {files.MAX_BYTES // files.MB} MB.",
        widget=forms.FileInput({"accept": f".zip,{files.MEDIA_TYPE}"}),
    )


class DeleteForm(forms.Form):
    name = forms.CharField(
        label="Type the campaign’s name", max_length=limits.NAME, widget=forms.TextInput({"autocomplete": "off"})
    )
