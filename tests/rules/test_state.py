import pytest


def test_a_misspelt_field_is_refused(adult):
    assert adult.life.changed({"credits": 5}).credits == 5
    with pytest.raises(TypeError, match="Life has no field credit"):
        adult.life.changed({"credit": 5})
