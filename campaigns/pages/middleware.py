from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed, HttpResponseRedirect
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import replace_url, reselect, reswap, retarget

from campaigns import pages
from campaigns.access import user_of
from campaigns.errors import status_of
from campaigns.notices import inbox
from campaigns.pages import throttle
from rules.notation import limits
from rules.notation.errors import RuleError

NOT_A_PAGE = "This address belongs to a button, and does nothing by itself. Go back, and press the button again."
OUR_OWN = "Chargen-Page"
"""A reply without it is a proxy's or a tunnel's, and is never put on the page."""
UNREAD = "Chargen-Unread"


class ThrottleMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # The API counts for itself, once it knows whose token it has.
        if request.path.startswith(("/api/", "/health/")) or throttle.allows(request):
            return None
        response = pages.refusal(request, throttle.TOO_MANY, 429)
        response["Retry-After"] = throttle.seconds_to_wait()
        # Catching up would be one more request, and be refused in its turn.
        response.headers.pop("HX-Trigger")
        return response


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        """When a sign-in has expired, the whole tab goes to the form, and then back to the page that it was on."""
        if request.method != "POST" and not pages.htmx(request):
            return super().handle_no_permission(request, view_func)
        # The admin has a sign-in form of its own.
        return pages.go(request, redirect_to_login(pages.came_from(request), self.get_login_url(view_func)).url)


def _is_unstorable(part: object) -> bool:
    return part > BigIntegerField.MAX_BIGINT if isinstance(part, int) else bool(limits.UNSTORABLE.search(str(part)))


def _for_the_script(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if pages.htmx(request).boosted and isinstance(response, HttpResponseRedirect):
        # The browser would follow it unseen, and the script would never learn the outcome of its form.
        response.status_code, response["HX-Redirect"] = 200, response.url
        del response["Location"]
    elif pages.htmx(request).boosted and "HX-Retarget" not in response:
        response = reselect(reswap(retarget(response, "#page"), "outerHTML"), "#page")
        if response.status_code == 200:
            response = replace_url(response, request.get_full_path())
    if response.status_code < 300 and request.user.is_authenticated:
        response[UNREAD] = inbox.count_unread(user_of(request))
    response[OUR_OWN] = "true"
    return response


class PageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if isinstance(response, HttpResponseNotAllowed) and not request.path.startswith("/api/"):
            # Django's own has no body, which a browser shows as a blank page.
            allowed, response = response["Allow"], pages.refusal(request, NOT_A_PAGE, 405)
            response["Allow"] = allowed
        if pages.htmx(request):
            response = _for_the_script(request, response)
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
