"""`{% kept this that %}` draws a part of a page once for each `this` and `that`, which are compared as text.

It differs from Django's `{% cache %}` in two ways. Each form in the part gets a new token and key every time, and the
memory is bounded in size, since a part may be a line or a whole sheet.
"""

from dataclasses import dataclass

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.safestring import SafeString

from campaigns.caching import SizedCache
from campaigns.templatetags import sending

ROOM = 4_000_000
"""In characters, for each process."""

register = template.Library()
parts: SizedCache[tuple[object, ...], list[str]] = SizedCache(ROOM)


@dataclass(eq=False)
class Kept(template.Node):
    nodelist: NodeList
    depends_on: list[FilterExpression]

    def render(self, context: template.Context) -> SafeString:
        # What a POST shows may yet be rolled back, and its version be given to something else.
        if getattr(context.get("request"), "method", None) != "GET":
            return self.nodelist.render(context)
        texts = [str(each.resolve(context)) for each in self.depends_on]
        key = (self, *texts)
        if (pieces := parts.get(key)) is None:
            with context.push({sending.IS_KEPT: True}):
                pieces = self.nodelist.render(context).split(sending.GAP)
            parts.put(key, pieces, sum(map(len, [*pieces, *texts])))
        return SafeString(pieces[0] + "".join(sending.csrf_token(context) + piece for piece in pieces[1:]))


@register.tag
def kept(parser: Parser, token: Token) -> Kept:
    depends_on = [parser.compile_filter(each) for each in token.split_contents()[1:]]
    nodelist = parser.parse(["endkept"])
    parser.delete_first_token()
    return Kept(nodelist, depends_on)
