import json
from io import BytesIO, StringIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command

from packs.revisions import as_json
from packs.starters import starter
from tests.table import SMALL_PACK


def simulate(*words):
    output = StringIO()
    call_command("simulate", "--lives", "12", *words, stdout=output)
    return output.getvalue()


def test_a_run_with_no_seed_says_which_seed_repeats_it():
    first = json.loads(simulate("--json"))
    assert first["lives"] == 12
    assert json.loads(simulate("--json", "--seed", str(first["seed"]))) == first


def test_it_prints_tables_for_a_pack_in_a_file():
    printed = simulate(SMALL_PACK, "--seed", "0", "--player", "random")
    assert printed.startswith("Small pack: 12 lives by the random player, seed 0.")
    assert [line.split()[0] for line in printed.split("\n\n")[1].splitlines()] == [
        "Careers",
        "Career",
        "Navy",
        "Drifter",
    ]


@pytest.mark.parametrize(
    ("content", "sentence"),
    [(None, "cannot be read"), ("method: lifepath", "careers")],
)
def test_a_file_that_cannot_be_played_is_refused(tmp_path, content, sentence):
    if content:
        (tmp_path / "pack.yaml").write_text(content)
    with pytest.raises(CommandError, match=sentence):
        simulate(tmp_path / "pack.yaml")


def written(tmp_path, method, **changes):
    (tmp_path / "pack.json").write_text(json.dumps(as_json(starter(method)) | changes))
    return tmp_path / "pack.json"


def test_the_method_is_the_packs_own_unless_another_is_named(tmp_path):
    assert "The method is array." in simulate(written(tmp_path, "array"))
    assert "The method is basic." in simulate(written(tmp_path, "basic"))
    assert "The method is full." in simulate(written(tmp_path, "basic"), "--method", "full")
    assert simulate("--method", "custom").startswith(starter("custom").name)
    with pytest.raises(CommandError, match="This pack is for custom"):
        simulate(written(tmp_path, "custom"), "--method", "full")


def test_json_keeps_accents_where_only_ascii_can_be_printed(tmp_path):
    output = TextIOWrapper(BytesIO(), encoding="ascii", errors="replace", write_through=True)
    call_command("simulate", written(tmp_path, "custom", name="Été 夏"), "--lives", "1", "--json", stdout=output)
    assert json.loads(output.buffer.getvalue())["pack"] == "Été 夏"
