"""The manual's links lead somewhere, and its examples work."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import call_command
from django.utils.text import slugify

from scripts import rules_page
from tests.browser.site import Server
from tests.table import SMALL_PACK

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(ROOT / "docs" / name), re.DOTALL)


def test_every_link_leads_to_a_page_and_a_heading():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)]+)\)", text_of(page))]
    for page, link in links:
        name, _, heading = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), f"{page.name}: {link}"
        assert not heading or heading in map(slugify, re.findall(r"(?m)^#+ (.*)", text_of(target))), link
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= {link for page, link in links if page == PAGES[0]}


def test_the_rules_page_is_the_products_own_reference():
    assert text_of(rules_page.PAGE) == rules_page.page(), "Run: python -m scripts.rules_page"


@pytest.mark.parametrize(("number", "method"), [(0, "lifepath"), (1, "array"), (2, "old_school")])
def test_the_example_packs_are_sound(tmp_path, capsys, number, method):
    (tmp_path / "pack.yaml").write_text(examples("packs.md", "yaml")[number], encoding="utf-8")
    call_command("check_pack", tmp_path / "pack.yaml")
    assert method in capsys.readouterr().out


@pytest.mark.parametrize("stages", [1, 2, 3, 4, 5])
def test_the_game_of_the_guide_is_sound_after_each_stage(tmp_path, capsys, stages):
    (tmp_path / "pack.yaml").write_text("\n".join(examples("packs.md", "yml")[:stages]), encoding="utf-8")
    call_command("check_pack", tmp_path / "pack.yaml")
    assert "Marsh Runners is a sound custom pack" in capsys.readouterr().out


@pytest.mark.tour
@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("curl")), reason="The example needs bash and curl")
def test_the_api_example_runs_as_it_is_written(tmp_path):
    server = Server(tmp_path)
    server.start()
    try:
        env = os.environ | {"TOKEN": server.run("token", "Gwen").split()[-1], "SITE": server.url, "no_proxy": "*"}
        printed = subprocess.check_output(["bash", "-e", "-c", examples("api.md", "sh")[0]], env=env, text=True)
    finally:
        server.stop()
    campaign, _, character, dice = json.loads(f"[{printed.replace('}{', '},{')}]")
    assert (campaign["name"], character["prompt"]["step"], len(dice["odds"])) == (
        "Outer Reach",
        "assign_attributes",
        16,
    )


def test_the_python_example_runs_as_it_is_written_with_no_django_settings(tmp_path):
    shutil.copy(SMALL_PACK, tmp_path / "pack.yaml")
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-c", examples("python.md", "python")[0]]
    rolled, *rest, ready = subprocess.check_output(
        command, cwd=tmp_path, env=env | {"PYTHONPATH": str(ROOT)}, text=True
    ).splitlines()
    assert 3 <= int(rolled.split()[-1]) <= 18
    assert rest == [
        "Two dice show 7 in 17% of rolls",
        "Next comes assign_attributes with [15, 15, 15, 15]",
        "Refused: Give one result to each of Strength, Agility, Wits and Charisma.",
    ]
    assert re.fullmatch(r"Ready at \d\d with \{'.*\}", ready)
