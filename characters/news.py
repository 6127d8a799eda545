"""Tells people whose move it is and what was decided: in the pages and, for those who are away, by Discord and mail.

Only the notice in the pages has any detail. What goes outside never says what happened in a life.
"""

from collections.abc import Sequence
from typing import Literal

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from campaigns.locking import announce
from campaigns.models import Membership, Notice, Role
from campaigns.notices import discord, inbox, outbox, topics
from campaigns.pages import addresses
from characters.models import Character, Connection, Request, Side
from rules.core.journal import Line

News = Literal[
    "gm", "player", "proposal", "approved", "decided", "rejected", "returned", "undone", "event", "ruling", "asked"
]

SENTENCES: dict[News, str] = {
    "gm": "{character} is waiting for the GM",
    "player": "{player}, it is your turn with {character}",
    "proposal": "{player} has a request for the GM",
    "approved": "{character} is approved",
    "decided": "{player}, the GM has answered your request",
    "rejected": "{player}, the GM has decided about your character",
    "asked": "{player}, another player asks for a connection with {character}",
}
"""The news that also goes outside. The rest comes with a turn, which does."""
FOR_THE_GM = ("gm", "proposal")
OVER_WITH_THE_NEXT_MOVE = ("gm", "player", "returned", "event")
RULINGS: dict[str, News | None] = {
    "approve": "approved",
    "reject": "rejected",
    "discard": "rejected",
    "return": "returned",
    **dict.fromkeys(("rewind", "withdraw"), "undone"),
    **dict.fromkeys(("event", "check", "close"), "event"),
    # The turn that follows says it all, or the decision on the request or the connection does.
    **dict.fromkeys(("skip", "spe_approval", "purchase", "connection", "disconnect"), None),
    # It is told together with what it did to the books.
    "remove": None,
}
"""Any other ruling, or action of a GM's, is told as a `ruling`."""
LINES_IN_A_NOTICE = 6


def hand_over(character: Character, side: str, *, by_player: bool) -> None:
    """Starts a new wait. The caller saves the character."""
    character.awaits, character.moved_at = side, timezone.now()
    if side == Side.GM:
        tell(character, "gm")
    elif side == Side.PLAYER and not by_player:
        tell(character, "player")


def tell_of_ruling(character: Character, name: str, lines: Sequence[Line]) -> None:
    if news := RULINGS.get(name, "ruling"):
        shown = [line for line in lines if line.kind not in ("narration", "no_change", "bookkeeping")]
        # A notice stands on the home page, where a neighbour at the table may be looking.
        told = ["A secret" if line.kind == "secret" else line.text for line in shown[:LINES_IN_A_NOTICE]]
        tell(character, news, f"{character} · {'An event: ' if name == 'event' else ''}{' · '.join(told)}")


def tell(character: Character, news: News, detail: str = "", request: Request | None = None) -> None:
    """`detail` is for the notice in the pages, in place of the plain sentence."""
    if character.player.is_gm or character.is_npc:
        return
    _add_notice(character, news, detail, request)
    if news in SENTENCES:
        _send_outside(character, news)


def tell_of_connection(connection: Connection, actor: Membership, *, was_undone: bool = False) -> None:
    """The other player hears that it is asked for. Both hear the answer, and the GMs hear of a new bond."""
    character, other = connection.character, connection.other
    seats = Membership.objects.seated().filter(campaign=character.campaign_id).exclude(pk=actor.pk)
    if connection.is_pending:
        text = f"{character} asks for a connection with {other}: {connection.event}"
        inbox.add(seats.filter(pk=other.player_id), "asked", text, "crew", character=character)
        _send_outside(other, "asked")
        return
    forget_connection(connection)
    concerned = Q(pk__in=[character.player_id, other.player_id]) | (Q(role=Role.GM) if connection.is_accepted else Q())
    text = f"The connection of {connection} is {'undone by the GM' if was_undone else connection.status}"
    inbox.add(seats.filter(concerned), "connection", text, "crew", character=character)


def forget_connection(connection: Connection) -> None:
    Notice.objects.filter(kind="asked", character=connection.character, seat=connection.other.player_id).delete()


def tell_of_scenes(character: Character) -> None:
    """The players have one notice for each of the character's scenes that is open to the table."""
    announce(character.campaign_id, topics.EVERYTHING)
    titles = [step.event_title for step in character.steps.standing().filter(is_open_to_table=True).to_read()]
    texts = {f"{character} is in a scene that you can join: {title}" for title in titles}
    sent = Notice.objects.filter(kind="scene", character=character)
    sent.exclude(text__in=texts).delete()
    players = Membership.objects.seated().filter(campaign=character.campaign_id, role=Role.PLAYER)
    for text in texts - set(sent.values_list("text", flat=True)):
        inbox.add(players.exclude(pk=character.player_id), "scene", text, "party", character=character)


def _add_notice(character: Character, news: News, detail: str, request: Request | None) -> None:
    # Any news for the player leads to the character, so a bare “your turn” beside it would be noise.
    outdated = Q(since__lt=character.moved_at) | (Q() if news in FOR_THE_GM else Q(kind="player"))
    Notice.objects.filter(outdated, character=character).delete()
    inbox.add(
        _concerned(character, news) if news in FOR_THE_GM else [character.player],
        news,
        detail or SENTENCES[news].format(character=character, player=character.player),
        "desk" if news in FOR_THE_GM else "sheet" if news == "decided" else "wizard",
        character=character,
        since=character.moved_at if news in OVER_WITH_THE_NEXT_MOVE else None,
        request=request,
    )


def _send_outside(character: Character, news: News) -> None:
    """Holds the news briefly, so that a table which is playing live hears none of it."""
    facts = {"character_id": character.pk, "news": news, "since": character.moved_at.isoformat()}
    if discord.webhook_of(character.campaign_id):
        outbox.add(post_to_discord, delay=settings.NOTICE_DELAY, **facts)
    for reader in _readers(character, news) if settings.CAN_MAIL else ():
        outbox.add(mail, delay=settings.NOTICE_DELAY, reader_id=reader.pk, **facts)


def post_to_discord(character_id: int, news: News, since: str) -> None:
    if character := _if_still_true(character_id, news, since):
        names = {"character": discord.escape(str(character)), "player": discord.escape(str(character.player))}
        discord.post(character.campaign_id, f"{SENTENCES[news].format(**names)}: <{_link(character, news)}>")


def mail(character_id: int, news: News, since: str, reader_id: int) -> None:
    character = _if_still_true(character_id, news, since)
    if character and (
        address := _readers(character, news).filter(pk=reader_id).values_list("user__email", flat=True).first()
    ):
        sentence = SENTENCES[news].format(character=character, player=character.player)
        settings_link = addresses.site_address() + reverse("mail")
        body = f"{sentence}.\n\n{_link(character, news)}\n\nTo stop these mails: {settings_link}"
        send_mail(" ".join(f"[{character.campaign}] {sentence}".split()), body, None, [address])


def _concerned(character: Character, news: News) -> QuerySet[Membership]:
    seats = Membership.objects.seated().filter(campaign=character.campaign_id)
    return seats.filter(role=Role.GM) if news in FOR_THE_GM else seats.filter(pk=character.player_id)


def _readers(character: Character, news: News) -> QuerySet[Membership]:
    return _concerned(character, news).filter(user__wants_mail=True, user__is_active=True)


def _if_still_true(character_id: int, news: News, since: str) -> Character | None:
    character = Character.objects.filter(pk=character_id, player__removed_at=None).first()
    if character is None or news in ("approved", "decided", "rejected"):
        return character
    if news == "asked":
        return character if Connection.objects.standing().filter(other=character, status="pending").exists() else None
    if news == "proposal":
        return character if character.requests.filter(status="pending").exists() else None
    return character if character.moved_at.isoformat() == since else None


def _link(character: Character, news: News) -> str:
    page = "desk" if news in FOR_THE_GM else "crew" if news == "asked" else ""
    path = reverse(page, args=[character.campaign_id]) if page else character.get_absolute_url()
    return addresses.site_address() + path
