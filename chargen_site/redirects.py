from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin


class TemporaryRedirectsMiddleware(MiddlewareMixin):
    """A tunnel's address lasts one evening, but a browser would keep Django's 301 to it for ever."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if isinstance(response, HttpResponsePermanentRedirect):
            response.status_code = 307
            patch_cache_control(response, no_store=True)
        return response
