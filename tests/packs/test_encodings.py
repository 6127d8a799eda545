import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import decoding
from tests.table import SMALL_PACK, ok, words


@pytest.mark.parametrize("text", ["Señor\n", "a: ×\n", "Zoë;1\u00a0200;“b” – c…"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_only_what_is_not_unicode_warns(text, encoding):
    decoded = decoding.decode(text.encode(encoding))
    assert (decoded.text, bool(decoded.warnings)) == (text, encoding == "cp1252")


def test_a_pack_that_is_not_unicode_warns_and_can_name_its_encoding(table):
    raw = re.sub(r"(?m)^name: .*", "name: Nad rzeką", SMALL_PACK.read_text(encoding="utf-8")).encode("cp1250")

    def put(query):
        return table.gm.api.generic("PUT", f"/api/v1/{table.route}packs/lifepath/?{query}", raw, "application/yaml")

    guessed, named = put(""), put("charset=cp1250")
    assert int(guessed["Chargen-Warnings"]) == int(named["Chargen-Warnings"]) + 1
    assert ok(named)["name"] == "Nad rzeką"


def test_the_editor_offers_other_encodings(table):
    url = table.url("pack-import", "lifepath")
    file = SimpleUploadedFile("skills.yaml", "skills: [Wiosłowanie]".encode("cp1250"))
    first = table.gm.send(url, {"file": file, "way": "merge"})
    assert "Wiosłowanie] · Central European (Windows-1250)" in words(first)
    second = table.gm.send(
        url, {"original": first.context["encodings"]["original"], "charset": "cp1250", "way": "merge"}
    )
    assert second.context["form"]["text"].value() == "skills: [Wiosłowanie]"
