"""`{% kept version what… %}` keeps a part of a page, for one viewer, until its version is another."""

import secrets
from dataclasses import dataclass

from django import template
from django.core.cache import caches
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.safestring import SafeString

from campaigns.templatetags import sending

register = template.Library()


@dataclass(eq=False)
class Kept(template.Node):
    nodelist: NodeList
    place: str
    version: FilterExpression
    what: list[FilterExpression]

    def render(self, context: template.Context) -> SafeString:
        # What a POST shows may yet be rolled back, and its version be given to something else.
        if getattr(context.get("request"), "method", None) != "GET":
            return self.nodelist.render(context)
        viewer = context.get("viewer")
        reader = [viewer.pk, viewer.role] if viewer else []
        key = ":".join(map(str, [self.place, *reader, *(each.resolve(context) for each in self.what)]))
        version = self.version.resolve(context)
        kept_at, pieces = caches["kept"].get(key, (None, None))
        if pieces is None or kept_at != version:
            with context.push({sending.IS_KEPT: True}):
                pieces = self.nodelist.render(context).split(sending.GAP)
            caches["kept"].set(key, (version, pieces))
        return SafeString(pieces[0] + "".join(sending.csrf_token(context) + piece for piece in pieces[1:]))


@register.tag
def kept(parser: Parser, token: Token) -> Kept:
    """Each form in it gets a new token and key every time. Nothing in it may tell the time."""
    version, *what = map(parser.compile_filter, token.split_contents()[1:])
    nodelist = parser.parse(["endkept"])
    parser.delete_first_token()
    return Kept(nodelist, secrets.token_hex(8), version, what)
