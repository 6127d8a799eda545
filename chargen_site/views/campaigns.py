from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import access, pages
from campaigns.reference.house_rules_form import HouseRulesForm
from campaigns.reference.views import reference_context
from chargen_site import services
from chargen_site.forms import ShelfForm


@require_http_methods(["GET", "POST"])
def open_campaign(request: HttpRequest) -> HttpResponse:
    user = services.require_opener(access.user_of(request))
    form = ShelfForm(request.POST or None)
    if form.is_valid():
        gm = services.open_campaign(user, form.cleaned_data["name"], form.house_rules, form.cleaned_data["game"])
        return redirect("players", gm.campaign_id)
    return pages.form_page(request, "campaigns/open.html", {"form": form})


@require_http_methods(["GET", "POST"])
def house_rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Players may read the house rules too."""
    viewer = (access.gm_seat if request.method == "POST" else access.seat)(request, campaign_id)
    campaign = viewer.campaign
    form = HouseRulesForm(request.POST or None, campaign)
    if form.is_valid():
        with pages.refusals_in(form):
            services.change_campaign(
                viewer, form.changes.get("name"), form.changed_rules, form.changes.get("time_zone")
            )
            return pages.done(
                request, "Saved. The rules apply from everyone's next step.", reverse("desk", args=[campaign.pk])
            )
    return pages.form_page(request, "campaigns/house_rules.html", reference_context(viewer) | {"form": form})


@require_POST
def automatic_events(request: HttpRequest, campaign_id: int) -> HttpResponse:
    services.change_campaign(access.seat(request, campaign_id), house_rules={"gm_moments": "auto"})
    sentence = "Events are now drawn without you, and nobody waits for one."
    return pages.done(request, sentence, reverse("desk", args=[campaign_id]))
