import json
from io import StringIO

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


def test_an_array_pack_has_no_lives(tmp_path):
    (tmp_path / "pack.json").write_text(json.dumps(as_json(starter("array"))))
    with pytest.raises(CommandError, match="has lives to play"):
        simulate(tmp_path / "pack.json")
