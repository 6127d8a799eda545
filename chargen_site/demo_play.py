"""What the sample campaign's GM has written, and what its table has done beside making characters."""

from collections.abc import Sequence

from campaigns.models import Membership
from characters import hold
from characters.crew import connections
from characters.dossier import Dossier
from characters.models import Character
from characters.sheet import play
from events import notebook, rulings
from packs import revisions
from packs.book import services as book
from points import games
from rules.core.moves import Order
from rules.lifepath.method import Lifepath
from rules.schema.pack import Pack

KEEPSAKES = {
    "name": "Keepsake",
    "dice": "1d6",
    "on_sheet": True,
    "rows": [
        {"roll": "1-2", "name": "A key", "text": "The door has since been sold for scrap.", "effects": ["gear: Key"]},
        {"roll": "3-4", "name": "A debt", "text": "It is owed to you, for once.", "effects": ["credits +2d6"]},
        {"roll": "5", "name": "A letter", "text": "You are to hand it over in person.", "effects": ["gear: Letter"]},
        {"roll": "6", "name": "A name", "text": "Ask for her at any dock.", "effects": ["contact: Mother Tallow"]},
    ],
}
PREMISE = """Forty worlds share one string of beacons, and the beacons are going out.

You are the crew of the **Patient Heron**, a lamp tender with a contract to find out why. Make someone who has a reason
to be a long way from home.
"""


def write_the_setting(gm: Membership) -> None:
    def with_keepsakes(pack: Pack) -> Pack:
        own = {"tables": [KEEPSAKES], "steps": [{"title": "A keepsake", "effects": ["roll Keepsake"]}]}
        return type(pack).model_validate(revisions.as_json(pack) | own)

    revisions.edit(gm, Lifepath.name, with_keepsakes)
    book.add(gm, "Before you begin", PREMISE)
    notebook.write(gm, None, "The beacons are not failing. Someone is collecting them.")
    hold.edit(
        gm,
        name="The Patient Heron",
        text="A lamp tender, older than anyone aboard. She pulls to the left.",
        gear=["Flare", "Flare", "Flare", "Cutting torch"],
        credits=400,
    )


def play_an_evening(gm: Membership, cast: Sequence[Character]) -> None:
    """The first of the cast is approved, and the first three have each met an event."""
    ottilie, joaquim, wren, *_ = cast
    bond = connections.ask(ottilie.player, ottilie, joaquim, _an_event_of(ottilie), "He lied for me, unasked.")
    connections.decide(joaquim.player, bond, approve=True)
    connections.ask(wren.player, wren, joaquim, _an_event_of(wren), "He sold me the way out, at cost.")

    rulings.give(gm, ottilie, ["secret: Has seen one of the missing beacons, indoors"])
    game = games.record(gm, gm.campaign.today, [ottilie])
    play.act(gm, ottilie, "damage", Order(name="Health", amount=3))
    play.act(ottilie.player, ottilie, "give", Order(credits=200), to="hold")
    games.award(gm, game, [ottilie], "xp", 250, "Relit the beacon at Tarn")


def _an_event_of(character: Character) -> str:
    return Dossier.open(character).state.events[0]
