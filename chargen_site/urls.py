from csp.constants import UNSAFE_INLINE
from csp.decorators import csp_update
from django.contrib import admin
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

import campaigns.urls
import characters.urls
import chargen_site.archives.urls
import events.urls
import packs.book.urls
import packs.editor.urls
import packs.simulator.urls
import points.urls
from chargen_site import api
from chargen_site.views import campaigns as campaign_views
from chargen_site.views import errors, front_door

# Swagger UI styles its own elements, and no user's text reaches its page.
api_browser = csp_update({"style-src": ["'self'", UNSAFE_INLINE]})(SpectacularSwaggerSplitView.as_view())

api_patterns = [
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", api_browser, name="api-docs"),
    path("shelf/", api.Shelf.as_view()),
    path("campaigns/", api.Campaigns.as_view()),
    path("campaigns/<int:campaign_id>/", api.OneCampaign.as_view()),
    *chargen_site.archives.urls.api_patterns,
    *packs.editor.urls.api_patterns,
    *campaigns.urls.api_patterns,
    *packs.simulator.urls.api_patterns,
    *packs.book.urls.api_patterns,
    *characters.urls.api_patterns,
    *points.urls.api_patterns,
    *events.urls.api_patterns,
]

urlpatterns = [
    path("", front_door.home, name="home"),
    path("health/", front_door.health, name="health"),
    path("setup/<slug:secret>/", front_door.setup, name="setup"),
    path("join/<slug:code>/", front_door.join, name="join"),
    path("campaigns/new/", campaign_views.open_campaign, name="open"),
    path("campaigns/<int:campaign_id>/rules/", campaign_views.house_rules, name="house-rules"),
    path("campaigns/<int:campaign_id>/rules/automatic/", campaign_views.automatic_events, name="all-automatic"),
    path("", include(chargen_site.archives.urls)),
    path("", include(packs.editor.urls)),
    path("", include(campaigns.urls)),
    path("", include(packs.simulator.urls)),
    path("", include(packs.book.urls)),
    path("", include(characters.urls)),
    path("", include(points.urls)),
    path("", include(events.urls)),
    path("api/v1/", include(api_patterns)),
    re_path(r"^api/", errors.no_such_route),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
