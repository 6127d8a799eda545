"""What every page shares: fragments for htmx, and how an action or a refusal is answered."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect, reswap, retarget, trigger_client_event
from django_htmx.middleware import HtmxDetails

from campaigns.errors import StaleError
from rules.notation.errors import RuleError
from rules.notation.words import whole_number

SAID = "chargen.said"


def htmx(request: HttpRequest) -> HtmxDetails:
    """What django-htmx's middleware has put on the request, with its type."""
    details: HtmxDetails = request.htmx  # type: ignore[attr-defined]
    return details


def is_htmx(request: HttpRequest) -> bool:
    """Whether a fragment is wanted. htmx sends a plain form too, as `boosted`, but that gets a whole page."""
    return bool(htmx(request)) and not htmx(request).boosted


def came_from(request: HttpRequest) -> str:
    """The page on which a form or a live part stands."""
    page_url = htmx(request).current_url or request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(page_url, {request.get_host()}):
        return "/"
    return urlsplit(page_url)._replace(scheme="", netloc="", fragment="").geturl() or "/"


def said_to(request: HttpRequest) -> str:
    """The sentence with which this request was answered."""
    return str(request.META.get(SAID, ""))


def page(
    request: HttpRequest, template: str, context: Mapping[str, Any], *, partial: str, status: int = 200
) -> HttpResponse:
    """The whole page for a browser, or one of its partials for htmx."""
    return render(request, f"{template}#{partial}" if is_htmx(request) else template, context, status=status)


def form_page(request: HttpRequest, template: str, context: Mapping[str, Any], status: int = 400) -> HttpResponse:
    """A POST that gets this far was refused, and its form holds the reasons."""
    return render(request, template, context, status=status if request.method == "POST" else 200)


def go(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def go_with(request: HttpRequest, sentence: str, url: str) -> HttpResponse:
    """Leaves the page, also from htmx, and says the sentence on the next."""
    request.META[SAID] = sentence
    messages.success(request, sentence)
    return go(request, url)


def notice(request: HttpRequest, sentence: str, *, status: int = 200) -> HttpResponse:
    """Says one sentence over the page that is open, and has its live parts catch up."""
    request.META[SAID] = sentence
    response = render(request, "notice.html", {"sentence": sentence, "refused": status >= 400}, status=status)
    response = reswap(retarget(response, "#notice"), "innerHTML")
    # A live part that is refused would catch up by asking again, and so for ever.
    return trigger_client_event(response, "catch-up") if request.method == "POST" else response


def done(request: HttpRequest, sentence: str, url: str) -> HttpResponse:
    return notice(request, sentence) if is_htmx(request) else go_with(request, sentence, url)


def refusal(request: HttpRequest, sentence: str, status: int) -> HttpResponse:
    if not htmx(request):
        return render(request, "refusal.html", {"sentence": sentence, "status": status}, status=status)
    response = notice(request, sentence, status=status)
    if status == 403 and request.method == "GET":
        # The page is no longer theirs to watch, as a desk is not for a GM who was made a player.
        messages.error(request, sentence)
        response["HX-Redirect"] = reverse("home")
    return response


@contextmanager
def refusals_in(form: BaseForm) -> Iterator[None]:
    """Shows a service's refusal in the form, beside its field if it names one."""
    try:
        yield
    except RuleError as error:
        form.add_error(error.field if error.field in form.fields else None, str(error))


def posted_version(request: HttpRequest, name: str = "version") -> int:
    """The number by which a form says which state of a thing it showed."""
    version = whole_number(request.POST.get(name, ""), digits=17)
    if version is None:
        raise StaleError("This page is out of date. Reload it, and try again.")
    return version


def require_terms(request: HttpRequest, terms: object, of: str = "") -> None:
    """Refuses a deed whose price or other terms are no longer those that `{% terms %}` put in its form."""
    prefix = f"{of}|"
    shown = [line.removeprefix(prefix) for line in request.POST.getlist("terms") if line.startswith(prefix)]
    if shown and shown[0].split() != str(terms).split():
        raise StaleError(
            f"This has changed since you looked, so nothing was done.\nIt was: {shown[0]}\nIt is now: {terms}"
        )
