"""A campaign with a row in every table that is carried, and what its people read of it. It needs Django set up."""

import json
from datetime import date
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from campaigns.models import Membership
from campaigns.notices import discord
from characters import hold
from characters.crew import connections
from characters.dossier import Dossier
from characters.exports import formats
from characters.journal import undoing
from characters.journal.reading import JournalRecord
from characters.party import npcs
from characters.sheet import play, portraits, sharing
from characters.wizard import services, starting
from chargen_site.archives import exporting
from chargen_site.archives.contents import CARRIED
from chargen_site.demo import add_sample_campaign
from chargen_site.services import change_campaign
from events import dealing, planning, rulings
from events.models import Bookmark, Message, UsedLine
from events.requests import decisions, proposals
from packs import revisions
from packs.book import services as book
from points import games, spending
from points.spreadsheets import importing
from points.spreadsheets.questions import Answers
from rules.core.moves import Order
from tests.samples import campaign as sample
from tests.samples.playing import finish, move

WEBHOOK = "https://discord.com/api/webhooks/1/a-webhooks-own-token"


def picture():
    file = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(file, "PNG")
    return file.getvalue()


def play_a_campaign():
    """Gives its GM's seat."""
    gm, random = add_sample_campaign().memberships.first(), Random(1)
    sample.keep_books(gm, random)
    sample.leave_scenes(gm, random)
    ottilie, _, wren, pike, hero = gm.campaign.characters.all()[:5]
    dealing.draw(gm, wren)
    planning.prepare(gm, pike, {"title": "Later", "gm_note": "It is a trap."})
    rulings.give(gm, ottilie, ["ally: Old Tom", "secret: Owes the harbour master"])
    play.act(gm, ottilie, "give", Order(credits=5), to="hold")
    planning.play_together(gm, [ottilie, hero], {"title": "A storm"})
    connect(gm, ottilie, pike)
    importing.carry_out(gm, f"date,player,currency,amount\n2024-03-01,{pike.player},spe,1".encode(), Answers())
    proposals.propose_event(pike.player, pike, {"title": "An old debt"})
    proposals.propose_entry(
        gm, finish(gm, starting.start(gm, "array"), random), "ability", {"name": "Hum", "text": "."}
    )
    decisions.decide(gm, spending.ask_for_protege(hero.player, hero, "basic"), approve=True)
    games.award(gm, games.record(gm, date(2024, 3, 8), [hero]), [hero], "xp", 100, "The second dungeon")
    move(gm, starting.start(gm, "array"), random)
    npcs.make(gm, "lifepath", 1)
    portraits.put(gm, ottilie, picture())
    hold.put_picture(gm, picture())
    book.add(gm, "The Reach", "# Worlds")
    message = Message.objects.filter(author=gm).last()
    Bookmark.objects.update_or_create(reader=gm, step=message.step, defaults={"last_read": message})
    UsedLine.objects.create(character=ottilie, key="a")
    # Those in mid-life now name a revision that is no longer the current one.
    revisions.edit(gm, "lifepath", lambda pack: pack.model_copy(update={"name": "Ours"}))
    discord.connect(gm, WEBHOOK)
    sharing.share(gm, ottilie)
    return gm


def connect(gm, one, other):
    change_campaign(gm, house_rules={"connection_gain": ["credits +5"]})
    title = Dossier.open(one).state.events[0]
    connections.decide(gm, connections.ask(gm, one, other, title, "He held the lamp."), approve=True)
    bond = next(each for each in JournalRecord(Dossier.open(one)).story if each.id.startswith("bond:"))
    services.rewrite(gm, one, {bond.id: "We were both there."})


def exported(gm):
    file = BytesIO()
    exporting.write(gm, file)
    return file.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as file:
        return {name: file.read(name) for name in file.namelist()}


def zipped(members, compression=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", compression, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def as_read(gm):
    """Sheets, stories, journals and balances, with no id in them."""
    dossiers = Dossier.open_all(gm.campaign.characters.all())
    records = [JournalRecord.for_viewer(gm, each) for each in dossiers]
    entries = gm.campaign.entries.values_list("currency", "amount", "balance", "reason", "date", "character__name")
    seats = Membership.objects.filter(campaign=gm.campaign).exclude(pk=gm.pk)
    facts = {
        "rows": {table.label: table.rows(gm.campaign_id).count() for table in CARRIED},
        "sheets": [formats.of_character(each, "markdown").content.decode() for each in records],
        "numbers": [each.numbers for each in dossiers],
        "prompts": [each.prompt and (each.prompt.step, each.prompt.title) for each in dossiers],
        "journals": [[(step.created_at, step.own_line_data) for step in each.steps] for each in records],
        "ledger": list(entries),
        "balances": {str(seat): [dossiers[0].balance(each, seat.pk) for each in ("spe", "fraction")] for seat in seats},
    }
    return json.loads(json.dumps(facts, default=str).replace(f"played by {gm}", "played by the GM"))


def play_on(gm):
    """Each draft goes back a step where it may, is rewound to the middle of its life, and is then finished."""
    random, backs = Random(1), 0
    for dossier in Dossier.open_all(gm.campaign.characters.filter(status="draft")):
        character, steps = dossier.character, list(dossier.character.steps.standing())
        if steps and not steps[-1].is_final:
            dossier, backs = services.back(gm, character, character.version), backs + 1
        if len(steps) > 8:
            dossier = undoing.rewind(gm, character, steps[-4].number)
        assert finish(gm, move(gm, dossier, random), random).status in ("approved", "dead")
    return backs
