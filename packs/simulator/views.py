from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns import access, pages
from campaigns.pages.fields import Cards
from packs.simulator import plots, services, tables, wording
from packs.simulator.lives import LIFEPATH, MAX_LIVES, MAX_SEED, USUAL_LIVES, methods_of
from packs.simulator.report import Report
from rules.methods import METHODS

MOST_OPEN = 20
"""A longer list begins folded."""


class SimulationForm(forms.Form):
    method = forms.ChoiceField(
        required=False, choices=lambda: [(name, method.title) for name, method in METHODS.items()]
    )
    player = forms.ChoiceField(
        label="Who plays?",
        widget=Cards,
        initial="sensible",
        choices=[
            (
                "sensible",
                "A sensible player\nWhere there are careers, it has one in mind, builds for it, and minds the odds.",
            ),
            ("random", "A random player\nTakes any open option, so it tries everything."),
        ],
    )
    lives = forms.IntegerField(
        min_value=1, max_value=MAX_LIVES, initial=USUAL_LIVES, help_text="More take longer, and give steadier figures."
    )
    seed = forms.IntegerField(
        min_value=0, max_value=MAX_SEED, required=False, help_text="Optional. The same seed repeats a run."
    )

    def offer(self, allowed: Sequence[str], asked: str) -> None:
        """The campaign's own methods, and the method or pack from which the GM came, even if that is turned off."""
        wanted = [asked] if asked in METHODS else methods_of(asked)
        wanted = [name for name in wanted if name in allowed] or wanted
        offered = [name for name in METHODS if name in (*allowed, *wanted)]
        self.fields["method"].widget.choices = [(name, METHODS[name].title) for name in offered]
        self.initial["method"] = (wanted or offered)[0]

    def clean_method(self) -> str:
        return self.cleaned_data["method"] or LIFEPATH.name


@require_http_methods(["GET", "POST"])
def simulator(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    form = SimulationForm(request.POST or None)
    form.offer(gm.campaign.house_rules.allowed_methods, request.GET.get("method", ""))
    if form.is_valid():
        with pages.refusals_in(form):
            return pages.go(request, services.start(gm, **form.cleaned_data).get_absolute_url())
    context = {"viewer": gm, "form": form, "simulations": services.simulations(gm).defer("report")}
    return pages.form_page(request, "simulator/simulator.html", context)


@require_safe
def simulation(request: HttpRequest, campaign_id: int, simulation_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    run = services.find(gm, simulation_id)
    if pages.is_htmx(request) and not run.is_under_way:
        return HttpResponseClientRefresh()
    context = {"viewer": gm, "simulation": run}
    if run.report is None:
        return pages.page(request, "simulator/progress.html", context, partial="progress")
    figures = _figures(Report.model_validate(run.report))
    return render(request, "simulator/report.html", context | figures | {"is_outdated": services.is_outdated(run)})


@require_POST
def cancel(request: HttpRequest, campaign_id: int, simulation_id: int) -> HttpResponse:
    services.cancel(access.seat(request, campaign_id), simulation_id)
    return pages.done(request, "Cancelled.", reverse("simulator", args=[campaign_id]))


def _figures(report: Report) -> dict[str, Any]:
    return {
        "report": report,
        "summary": wording.summary(report),
        "findings": list(wording.findings(report)),
        "deaths": plots.deaths(report),
        "spreads": list(map(plots.histogram, report.spreads)),
        "kinds": plots.frequencies(report),
        "most_open": MOST_OPEN,
        "assignments": plots.assignments(report),
        "by_age": plots.by_age(report),
        "by_career": plots.by_career(report),
        "refusals": plots.refusals(report),
        "schools": tables.schools(report),
    }
