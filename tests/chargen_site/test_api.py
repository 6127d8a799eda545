"""Dice, the OpenAPI document, and what every route shares."""

import re

import pytest
from django.core.management import call_command
from django.test import Client

from chargen_site.urls import api_patterns
from tests.table import Person, ok, refusal


@pytest.fixture
def ann(installation):
    return Person("Ann")


def test_the_odds_of_a_roll(ann):
    odds = ok(ann.get("dice/", roll="4d6H3"))["odds"]
    assert list(odds) == [str(total) for total in range(3, 19)]
    assert (odds["3"], odds["18"]) == pytest.approx((1 / 1296, 21 / 1296))


@pytest.mark.parametrize("faces", ["6,5,4,1", " 6, 5\x1f,4 ,1"])
def test_the_total_of_typed_faces(ann, faces):
    reply = ok(ann.get("dice/", roll="4d6H3", faces=faces))
    assert (set(reply), reply["total"]) == ({"reading", "total"}, 15)


def test_odds_that_are_too_costly_are_null(ann):
    assert ok(ann.get("dice/", roll="100d100H50"))["odds"] is None


def test_dice_that_cannot_be_read_or_rolled(ann):
    rolls = ["", "banana", "0d6", "1d0", "4d6H5", "9" * 5000 + "d6", "1d6+" + "9" * 5000, "²d6", "1d6\0", "1d6+" * 5000]
    faces = ["7,1", "0,1", "1", "1,1,1", "a,b", "-1,1", "1,,1", "9" * 5000]
    for query in [{}, *({"roll": each} for each in rolls), *({"roll": "2d6", "faces": each} for each in faces)]:
        assert 10 < len(refusal(ann.get("dice/", **query))) < 300, query


def test_the_openapi_document_is_valid_with_no_warnings_and_names_every_route(installation, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    routes = {re.sub(r"<\w+:(\w+)>", r"{\1}", f"/api/v1/{each.pattern}") for each in api_patterns}
    assert set(ok(Client().get("/api/v1/schema/"))["paths"]) == routes - {"/api/v1/schema/", "/api/v1/docs/"}


def test_a_browsers_sign_in_is_no_token(ann):
    assert "Authorization: Token" in refusal(ann.visit("/api/v1/account/"), 401)


def test_the_wrong_address_method_or_media_type_is_refused_as_json(ann):
    assert "/api/v1/schema/" in refusal(ann.get("nowhere/"), 404)
    assert "DELETE" in refusal(ann.delete("campaigns/"), 405)
    assert "OPTIONS" in refusal(ann.api.options("/api/v1/campaigns/1/discord/"), 405)
    assert "text/plain" in refusal(ann.post("account/tokens/", "Bot", content_type="text/plain"), 415)


def test_a_post_without_its_last_slash_is_not_quietly_turned_into_a_get(ann):
    assert "slash" in refusal(ann.post("account/tokens", {"label": "Bot"}), 404)
