from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed, HttpResponseRedirect
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from campaigns import pages
from campaigns.errors import status_of
from campaigns.pages import throttle
from rules.notation import limits
from rules.notation.errors import RuleError

NOT_A_PAGE = "This address belongs to a button, and does nothing by itself. Go back, and press the button again."


class ThrottleMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # The API counts for itself, once it knows whose token it has.
        if request.path.startswith(("/api/", "/health/")) or throttle.allows(request):
            return None
        response = pages.refusal(request, throttle.TOO_MANY, 429)
        response["Retry-After"] = throttle.seconds_to_wait()
        # Catching up would be one more request, and be refused in its turn.
        del response["HX-Trigger"]
        return response


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        """When a sign-in has expired, the whole tab goes to the form, and not one fragment of it."""
        if not pages.is_htmx(request):
            return super().handle_no_permission(request, view_func)
        to_form: HttpResponseRedirect = redirect_to_login(
            urlsplit(pages.htmx(request).current_url_abs_path or "/").path
        )
        return HttpResponseClientRedirect(to_form.url)


def _is_unstorable(part: object) -> bool:
    return part > BigIntegerField.MAX_BIGINT if isinstance(part, int) else bool(limits.UNSTORABLE.search(str(part)))


class PageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if isinstance(response, HttpResponseNotAllowed) and not request.path.startswith("/api/"):
            # Django's own has no body, which a browser shows as a blank page.
            allowed, response = response["Allow"], pages.refusal(request, NOT_A_PAGE, 405)
            response["Allow"] = allowed
        # One address serves a page and its fragment, and the browser's Back must never show an old step.
        patch_vary_headers(response, ["HX-Request"])
        patch_cache_control(response, private=True, no_store=True)
        return response

    def process_view(self, request: HttpRequest, view: object, args: object, route: dict[str, object]) -> None:
        """What no column could hold names nothing, and the database would fail on being asked for it."""
        if any(map(_is_unstorable, route.values())):
            raise Http404

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return (
            pages.refusal(request, str(exception), status_of(exception)) if isinstance(exception, RuleError) else None
        )
