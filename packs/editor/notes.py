"""What the editor says beside a form while it is being filled in."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from django.forms import BoundField

from campaigns.pages.fields import EffectsField
from packs.editor import previews
from packs.editor.fields import FormulaField, ModifierField
from packs.editor.forms import Grid, NodeForm, TableForm
from packs.editor.samples import Sample, names_of
from packs.editor.unsaved import Unsaved
from packs.forms import CheckForm, Preview
from rules.notation.errors import RuleError
from rules.notation.words import percent


@dataclass(frozen=True)
class Notes:
    lines: dict[str, list[Preview]]
    """By the name of the field under which they stand."""
    problems: list[str]
    """Those that have no such place."""
    names: dict[str, list[str]]
    sample: Sample
    seen: previews.Shown | None


def on(unsaved: Unsaved) -> Notes:
    """Values are worked out in the changed pack. While that has problems, the saved one stands in."""
    pack, form = unsaved.pack, unsaved.form
    content, refusal, vocabulary = None, None, pack.vocabulary
    if form.is_valid():
        try:
            _, vocabulary = pack.method.pack_type.names_in(unsaved.root.data, pack.gm.campaign.house_rules)
            content = unsaved.read()
        except RuleError as error:
            refusal = error
    sample = Sample(pack.setting_with(content or pack.content))
    lines = {name: [line for line in said if not line.is_refused] for name, said in _values(form, sample)}
    if refusal:
        unsaved.refuse(refusal)
    seen = None
    if content and unsaved.target:
        is_hidden = unsaved.form.node.get("hidden")
        seen = pack.preview(unsaved.edit) if is_hidden else previews.shown(sample.setting, unsaved.location)
    problems = list(_place_problems(form, lines))
    return Notes(lines, problems, names_of(vocabulary), sample, seen)


def _values(form: NodeForm, sample: Sample) -> Iterator[tuple[str, list[Preview]]]:
    for each in form.every_form():
        if isinstance(each, CheckForm):
            check = each.check
            yield each.add_prefix("difficulty"), [previews.of_check(sample.setting, check)] if check else []
            continue
        yield from ((field.html_name, said) for field in each if (said := _value(field, sample)) is not None)
    for grid in _grids(form):
        yield grid.prefix, []
        if isinstance(form, TableForm):
            yield from _odds(form, grid, sample)


def _value(field: BoundField, sample: Sample) -> list[Preview] | None:
    typed = field.form.cleaned_data.get(field.name)
    match field.field:
        case EffectsField():
            with suppress(RuleError):
                return sample.effects(typed or [])
            return []
        case ModifierField():
            return [sample.modifiers()] if typed else []
        case FormulaField():
            said = [sample.formula(typed, is_a_condition=field.name == "requires")] if typed else []
            return [line for line in said if line.text != typed]
    return None


def _odds(form: TableForm, grid: Grid, sample: Sample) -> Iterator[tuple[str, list[Preview]]]:
    rolls = [{key: row.cleaned_data.get(key) or None for key in ("roll", "hidden")} for row in grid.kept]
    odds = dict(
        zip(grid.kept, sample.odds({"dice": form.cleaned_data.get("dice") or None, "rows": rolls}), strict=True)
    )
    for row in grid.rows:
        chance = odds.get(row)
        yield row.add_prefix("odds"), [] if chance is None else [Preview(percent(chance))]


def _grids(form: NodeForm) -> list[Grid]:
    return [section for section in form.sections.values() if isinstance(section, Grid)]


def _place_problems(form: NodeForm, lines: dict[str, list[Preview]]) -> Iterator[str]:
    """Puts each in the place of its field's value, and gives those whose field shows none."""
    for each in form.every_form():
        for name, errors in each.errors.items():
            place = each.add_prefix("difficulty" if isinstance(each, CheckForm) else name)
            if place in lines:
                refusals = [line for line in lines[place] if line.is_refused]
                lines[place] = [*refusals, *(Preview(str(error), is_refused=True) for error in errors)]
            else:
                yield from (f"{each[name].label}: {error}" if name in each.fields else str(error) for error in errors)
    for grid in _grids(form):
        lines[grid.prefix] = [Preview(problem, is_refused=True) for problem in grid.problems]
