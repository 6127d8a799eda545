"""Whoever adds a model or a field has to say whether a campaign's file carries it."""

import pytest
from django.apps import apps
from django.db.models import JSONField

from chargen_site.archives import shapes
from chargen_site.archives.contents import CARRIED, OF_NO_CAMPAIGN, STAYING


def test_every_model_is_carried_or_deliberately_left_out():
    every = apps.get_models(include_auto_created=True)
    makers = {model: model._meta.auto_created or model for model in every}
    ours = {model for model in every if not makers[model].__module__.startswith(("django.", "axes."))}
    listed = {*(table.model for table in CARRIED + STAYING), *OF_NO_CAMPAIGN}
    unlisted = {model for model in ours - listed if makers[model] not in OF_NO_CAMPAIGN}
    assert unlisted == set(), "List it in chargen_site/archives/contents.py."


@pytest.mark.parametrize("table", CARRIED, ids=lambda table: table.label)
def test_every_field_is_carried_with_a_shape_or_deliberately_left_out(table):
    fields = table.model._meta.fields
    assert sorted([*shapes.shape_of(table).model_fields, *table.left_out.split()]) == sorted(f.name for f in fields)
    assert set(table.json) == {name for name, field in table.fields.items() if isinstance(field, JSONField)}


def test_a_row_points_only_at_rows_that_are_older():
    above, at_their_own = set(), set()
    for table in CARRIED:
        for name, field in table.fields.items():
            if field.related_model is table.model:
                at_their_own.add(name)
            else:
                assert field.related_model in {None, *above}, f"{table.label}.{name}"
        above.add(table.model)
    # Each of these is set when its row is made, and so names an earlier one.
    assert at_their_own == {"mentor", "reverses"}
