"""Requests made up from the OpenAPI document get no 500, and no reply that the document does not describe."""

import json
import subprocess
from pathlib import Path

from tests.chargen_site.running import Caller

SAMPLE = max((Path(__file__).parents[1] / "samples").glob("*.zip"))
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# Made-up ids would get no further than a 404. The name and the token are not the caller's, who must stay a GM.
REAL_IDS = """
import json
from campaigns import accounts
from campaigns.models import Invite, LedgerEntry
from characters.models import Request
from points.models import Game, Price
request = Request.objects.filter(status="pending", character__status="approved").first()
print(json.dumps({
    "campaign_id": request.character.campaign_id, "character_id": request.character_id, "request_id": request.pk,
    "game_id": Game.objects.first().pk, "entry_id": LedgerEntry.objects.last().pk, "price_id": Price.objects.first().pk,
    "code": Invite.objects.first().code, "method": "lifepath", "username": "Sample Ben",
    "token_id": accounts.issue_token(accounts.find_user("Sample GM"), "Spare")[0].pk,
}))
"""


def test_the_api_keeps_to_its_document(hosted):
    """On PostgreSQL, which refuses more than SQLite; and with no worker, so that no made-up webhook is ever called."""
    hosted.run("restore", SAMPLE)
    gm = Caller(hosted.port, hosted.run("token", "Sample GM").split()[-1])
    ids = json.loads(hosted.python(REAL_IDS))
    pinned = "".join(f'"path.{name}" = {json.dumps(value)}\n' for name, value in ids.items())
    (hosted.folder / "schemathesis.toml").write_text(f"[parameters]\n{pinned}")
    hosted.serve()
    command = ["schemathesis", "run", f"http://127.0.0.1:{hosted.port}/api/v1/schema/", "--checks", CHECKS]
    command += ["--header", f"Authorization: {gm.headers['Authorization']}", "--phases", "coverage,fuzzing"]
    command += ["--max-examples", "15", "--seed", "1", "--generation-database", "none"]
    command += ["--suppress-health-check", "all", "--request-timeout", "60", "--no-color"]
    env = hosted.env | {"no_proxy": "127.0.0.1"}
    run = subprocess.run(command, env=env, cwd=hosted.folder, capture_output=True, text=True, timeout=900)
    print(run.stdout, run.stderr)  # noqa: T201 (pytest shows it if the test failed)
    assert run.returncode == 0
    assert gm.get(f"campaigns/{ids['campaign_id']}/desk/").status_code == 200
