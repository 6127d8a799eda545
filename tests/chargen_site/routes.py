import re

from django.urls import URLResolver


def every_route(patterns, prefix=""):
    for each in patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(each.pattern))
        yield from every_route(each.url_patterns, route) if isinstance(each, URLResolver) else [route]
