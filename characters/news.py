"""Tells those who are away whose move it is, by Discord and by mail. It never says what happened in a life."""

from typing import Literal

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Membership, Role
from campaigns.notices import discord, outbox
from campaigns.pages import addresses
from characters.models import Character, Side

News = Literal["gm", "player", "proposal", "approved"]

SENTENCES: dict[News, str] = {
    "gm": "{character} is waiting for the GM",
    "player": "{player}, it is your turn with {character}",
    "proposal": "{player} has a request for the GM",
    "approved": "{character} is approved",
}
FOR_THE_GM = ("gm", "proposal")


def hand_over(character: Character, side: str, *, by_player: bool) -> None:
    """Starts a new wait. The caller saves the character."""
    character.awaits, character.moved_at = side, timezone.now()
    if side == Side.GM:
        tell(character, "gm")
    elif side == Side.PLAYER and not by_player:
        tell(character, "player")


def tell(character: Character, news: News) -> None:
    """Holds the news briefly, so that a table which is playing live hears none of it."""
    if character.player.is_gm or character.is_npc:
        return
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


def _readers(character: Character, news: News) -> QuerySet[Membership]:
    seats = character.campaign.memberships.seated().filter(user__wants_mail=True, user__is_active=True)
    return seats.filter(role=Role.GM) if news in FOR_THE_GM else seats.filter(pk=character.player_id)


def _if_still_true(character_id: int, news: News, since: str) -> Character | None:
    character = Character.objects.filter(pk=character_id, player__removed_at=None).first()
    if character is None or news == "approved":
        return character
    if news == "proposal":
        return character if character.requests.filter(status="pending").exists() else None
    return character if character.moved_at.isoformat() == since else None


def _link(character: Character, news: News) -> str:
    path = reverse("desk", args=[character.campaign_id]) if news in FOR_THE_GM else character.get_absolute_url()
    return addresses.site_address() + path
