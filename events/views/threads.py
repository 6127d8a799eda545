from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.errors import NotFoundError
from characters import access
from events import threads
from events.forms import MessageForm


@require_http_methods(["GET", "POST"])
def thread(request: HttpRequest, character_id: int, number: int | None = None) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    character = dossier.character
    step = threads.find_event(dossier, number)
    if step is None:
        raise NotFoundError("This character has had no event yet.")
    form = MessageForm(request.POST or None, auto_id=f"thread-{step.pk}-%s")
    if form.is_valid():
        with pages.refusals_in(form):
            threads.write(viewer, character, number=step.number, **form.cleaned_data)
            if not pages.is_htmx(request):
                return redirect(request.path)
            form = MessageForm(auto_id=form.auto_id)
    said = list(threads.messages(step))
    # A tab in the background refreshes too, but nobody is reading it.
    if said and not request.headers.get("X-Unseen"):
        threads.mark_read(viewer, character, said[-1])
    context = {"viewer": viewer, "character": character, "step": step, "said": said, "form": form}
    context["may_act"] = access.may_act(viewer, character)
    context["may_write"] = threads.may_write(viewer, character, step)
    partial = next((name for name in ("said", "aftermath", "opening") if name in request.GET), "thread")
    # Left for the template to call, since the thread inside another page has no need of it.
    context |= {"dossier": dossier, "aftermath": lambda: threads.aftermath(dossier, step)}
    return pages.page(request, "events/thread.html", context, partial=partial, status=400 if form.errors else 200)


@require_POST
def open_to_table(request: HttpRequest, character_id: int, number: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    step = threads.open_to_table(viewer, character, number, is_open=request.POST.get("open") == "yes")
    sentence = (
        "Every player can now write in this scene." if step.is_open_to_table else "The table can only read it now."
    )
    return pages.done(request, sentence, reverse("thread", args=[character.pk, number]))
