"""What every page shares: fragments for htmx, and how an action or a refusal is answered."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect, reswap, retarget, trigger_client_event
from django_htmx.middleware import HtmxDetails

from campaigns.errors import StaleError
from rules.notation.errors import RuleError
from rules.notation.words import whole_number


def htmx(request: HttpRequest) -> HtmxDetails:
    """What django-htmx's middleware has put on the request, with its type."""
    details: HtmxDetails = request.htmx  # type: ignore[attr-defined]
    return details


def is_htmx(request: HttpRequest) -> bool:
    return bool(htmx(request))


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
    messages.success(request, sentence)
    return go(request, url)


def notice(request: HttpRequest, sentence: str, *, status: int = 200) -> HttpResponse:
    """Says one sentence over the page that is open, and has its live parts catch up."""
    response = render(request, "notice.html", {"sentence": sentence, "refused": status >= 400}, status=status)
    return trigger_client_event(reswap(retarget(response, "#notice"), "innerHTML"), "catch-up")


def done(request: HttpRequest, sentence: str, url: str) -> HttpResponse:
    if is_htmx(request):
        return notice(request, sentence)
    messages.success(request, sentence)
    return redirect(url)


def refusal(request: HttpRequest, sentence: str, status: int) -> HttpResponse:
    if is_htmx(request):
        return notice(request, sentence, status=status)
    return render(request, "refusal.html", {"sentence": sentence, "status": status}, status=status)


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
