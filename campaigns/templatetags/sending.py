"""The hidden fields by which a form is done once, and only on the terms that it showed."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.pages import once

HIDDEN = '<input type="hidden" name="{}" value="{}">'
IS_KEPT = "is_kept"
GAP = SafeString("<!--token-->")
"""Stands for the token and the key in a part that is kept. No user's text can spell it, since that is escaped."""

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    """Django's own, and a key for the form. No form can be posted without this tag, so none can lack a key."""
    if context.get(IS_KEPT):
        return GAP
    return format_html("{}" + HIDDEN, CsrfTokenNode().render(context), once.FIELD, secrets.token_urlsafe(16))


@register.simple_tag
def terms(shown: object, of: object = "") -> SafeString:
    """For `pages.require_terms`. In a form with several offers, `of` says which one these belong to."""
    return format_html(HIDDEN, "terms", f"{of}|{shown}")
