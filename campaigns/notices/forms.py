from django import forms

from campaigns.pages.editing import EditForm


class MailForm(EditForm):
    email = forms.EmailField(label="Your mail address", required=False, max_length=254)
    wants_mail = forms.BooleanField(label="Mail me when it is my turn", required=False)


class WebhookForm(forms.Form):
    url = forms.CharField(
        label="Webhook address",
        help_text=(
            "In Discord: the channel's settings, Integrations, Webhooks, Copy Webhook URL. For a thread or a forum's "
            "post, add ?thread_id= and its ID, which is the last number in its link."
        ),
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
