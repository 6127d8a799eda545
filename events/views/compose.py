from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns import pages
from campaigns.errors import StaleError
from events import dealing, rulings
from events.composer import Composer
from events.views.common import after_ruling, gm_and_character, gm_context
from rules.errors import RuleError


@require_http_methods(["GET", "POST"])
def compose(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    context = gm_context(gm, character)
    if request.method == "POST":
        form = Composer(request.POST)
    elif "title" in request.GET:
        card = dealing.find_card(context["dossier"], request.GET.get("deck", ""), request.GET["title"])
        form = Composer(None, card.event.as_json())
    else:
        form = Composer(None)
    if form.is_valid():
        try:
            rulings.play(gm, character, form.content, pages.posted_version(request))
            return pages.done(request, f"Played to {character}.", after_ruling(gm, character))
        except StaleError:
            form.add_error(
                None, f"{character} has moved on since you began. Look at where they are, then play it again."
            )
        except RuleError as error:
            form.refuse(error)
    return pages.form_page(request, "events/compose.html", context | {"form": form})
