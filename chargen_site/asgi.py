"""Django runs as WSGI in a few threads. Under ASGI it connects anew for each request, and trips on SQLite's locks."""

import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from campaigns.notices.streams import with_streams

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "chargen_site.settings")

application = with_streams(cast(Any, WSGIMiddleware(cast(Any, get_wsgi_application()), workers=4)))
