"""Django runs as WSGI in a few threads. Under ASGI it connects anew for each request, and trips on SQLite's locks."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "chargen_site.settings")

django: Any = get_wsgi_application()

from campaigns.heavy.lane import with_lane  # noqa: E402 (it needs Django set up)
from campaigns.notices.streams import with_streams  # noqa: E402
from chargen_site.bodies import with_whole_bodies  # noqa: E402

threads = with_lane(WSGIMiddleware(django, workers=4), lane=WSGIMiddleware(django, workers=4))
application = with_whole_bodies(with_streams(threads))
