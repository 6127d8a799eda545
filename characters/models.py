from functools import cached_property
from typing import Any, get_args

from django.db import models
from django.db.models.functions import Greatest, Least
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign, Currency, LedgerEntry, Membership
from rules.common.belongings import Parcel, counted
from rules.core.journal import Line, Span, SpanKind, Throw
from rules.core.state import GONE, Status
from rules.methods import METHODS
from rules.notation import limits
from rules.snapshots import from_json

IN_PROGRESS = ("draft", "submitted")


class Side(models.TextChoices):
    PLAYER = "player"
    GM = "gm"


class Appetite(models.TextChoices):
    ANY = "any", "As many as the GM likes"
    FEW = "few", "Few events"
    NONE = "none", "No events"


class Character(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(Membership, models.CASCADE, related_name="characters")
    method = models.CharField(max_length=20)
    is_counted = models.BooleanField(default=True, help_text="Whether it is its player's one character in progress.")

    state = models.JSONField()
    version = models.PositiveIntegerField(default=1, help_text="Rises with every change of the state.")
    status = models.CharField(
        max_length=10, choices=[(each, each.title()) for each in get_args(Status)], default="draft"
    )
    awaits = models.CharField(
        max_length=10, choices=Side, blank=True, default=Side.PLAYER, help_text="Whose move it is."
    )
    moved_at = models.DateTimeField(default=timezone.now, help_text="Since when it has been their move.")

    appetite = models.CharField(max_length=10, choices=Appetite, default=Appetite.ANY, help_text="The player's wish.")
    has_automatic_events = models.BooleanField(default=False, help_text="Overrides the house rule `gm_moments`.")
    prepared = models.JSONField(default=list, help_text="Events for its next GM moments, in order. Only for GMs.")

    is_entered = models.BooleanField(default=False, help_text="Made elsewhere, and entered by a GM.")
    is_npc = models.BooleanField(default=False, help_text="Made by the bot for a GM, and not handed to a player.")
    is_hidden = models.BooleanField(default=False, help_text="An NPC that only GMs know of.")
    is_imported = models.BooleanField(default=False, help_text="Read from another campaign's file.")
    mentor = models.ForeignKey("self", models.PROTECT, null=True, related_name="proteges")
    is_off_stage = models.BooleanField(default=False, help_text="A protégé who still shares the mentor's XP.")
    xp_target = models.PositiveBigIntegerField(default=0)
    bonus_at = models.CharField(max_length=10, blank=True, help_text="The house rule when the protégé was paid for.")
    benefits = models.TextField(blank=True)
    shared_until_a_death = models.BooleanField(default=False, help_text="A rewind of that death resumes the sharing.")

    # Free text stays out of the state, so that no Back or rewind touches it.
    name = models.CharField(max_length=limits.NAME, blank=True)
    texts = models.JSONField(default=dict)
    texts_at_return = models.JSONField(null=True, help_text="As they were when the GM last returned the character.")
    private_notes = models.TextField(blank=True, default="", help_text="Only for its player and the GMs.")

    created_at = models.DateTimeField(auto_now_add=True)

    read_at: int | None = None
    """The campaign's count of changes when a request read this row. While that stands, so does the row."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(is_counted=True, status__in=IN_PROGRESS),
                name="one_character_in_progress",
            ),
            models.UniqueConstraint(
                fields=["mentor"], condition=models.Q(is_off_stage=True), name="one_protege_off_stage"
            ),
        ]

    def __str__(self) -> str:
        return self.name or f"{self.player}’s new character"

    def get_absolute_url(self) -> str:
        return reverse("wizard", args=[self.pk])

    @property
    def in_progress(self) -> bool:
        return self.status in IN_PROGRESS

    @property
    def is_gone(self) -> bool:
        return self.status in GONE

    @property
    def bears_on_the_free_roll(self) -> bool:
        return not (self.mentor_id or self.is_entered or self.is_imported)

    def write(self, texts: dict[str, str]) -> None:
        self.texts = self.texts | texts
        self.name = self.texts.get("name", "")


class StepQuerySet(models.QuerySet["Step"]):
    def standing(self) -> "StepQuerySet":
        return self.filter(undone=False)

    def to_read(self) -> "StepQuerySet":
        return self.defer("state_before").select_related("actor__user")


class Step(models.Model):
    """One entry in a character's journal."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=40, help_text="The step that was answered, or the ruling that was made.")
    actor = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    former_actor = models.CharField(max_length=limits.NAME, blank=True, help_text="Who acted, if it is imported.")
    by_gm = models.BooleanField(default=False)
    line_data = models.JSONField("lines")
    throw_data = models.JSONField("throws", null=True, help_text="Null when no dice were rolled.")
    event = models.JSONField(null=True, help_text="The event that began here, with its secrets. Only for GMs.")
    shared_as = models.UUIDField(
        null=True, db_index=True, help_text="The same in each life that this event was played to."
    )
    was_prepared = models.BooleanField(default=False, help_text="Its event came from those that the GM had prepared.")
    is_open_to_table = models.BooleanField(default=False, help_text="Every player may write in its event's thread.")
    state_before = models.JSONField()
    is_final = models.BooleanField(help_text="Back never undoes a roll, a draw or a ruling.")
    undone = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = StepQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["character", "number"], name="journal_is_numbered")]
        # A row holds a whole state, so the pages must find theirs without reading the rest.
        indexes = [
            models.Index(fields=["character", "number"], condition=models.Q(undone=False), name="standing_steps"),
            models.Index(
                fields=["character", "former_actor"], condition=models.Q(throw_data__isnull=False), name="rolled_steps"
            ),
            models.Index(fields=["character", "id"], condition=models.Q(event__isnull=False), name="event_steps"),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.name}"

    @property
    def who(self) -> str | None:
        return self.former_actor or (str(self.actor) if self.actor else None)

    def may_be_undone_by(self, viewer: Membership) -> bool:
        return viewer.is_gm or not self.by_gm

    @property
    def event_title(self) -> str:
        return str(self.event["title"]) if self.event else ""

    @property
    def event_text(self) -> str:
        return str(self.event.get("text", "")) if self.event else ""

    @cached_property
    def lines(self) -> list[Line]:
        return [from_json(Line, line) for line in self.public_line_data]

    @property
    def public_line_data(self) -> list[dict[str, Any]]:
        return [line for line in self.own_line_data if line["kind"] != "secret"]

    @cached_property
    def own_lines(self) -> list[Line]:
        """With its secrets. Only for the character's player and the GMs."""
        return [from_json(Line, line) for line in self.own_line_data]

    @property
    def own_line_data(self) -> list[dict[str, Any]]:
        return [line for line in self.line_data if line["kind"] != "bookkeeping"]

    @property
    def bookkeeping(self) -> list[str]:
        """What became of the figures that are not shown. Only for GMs."""
        return [line["text"] for line in self.line_data if line["kind"] == "bookkeeping"]

    @cached_property
    def throws(self) -> list[Throw]:
        return [from_json(Throw, each) for each in self.throw_data or []]


class Term(models.Model):
    """Years on a timeline. They hang on the step in which they passed, and are undone with it."""

    step = models.ForeignKey(Step, models.CASCADE, related_name="terms")
    kind = models.CharField(max_length=10, choices=[(each, each.title()) for each in get_args(SpanKind)])
    label = models.CharField(max_length=limits.NAME)
    age = models.PositiveSmallIntegerField()
    years = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["age"]
        constraints = [models.CheckConstraint(condition=models.Q(years__gt=0), name="a_term_takes_time")]

    def __str__(self) -> str:
        return f"{self.label} from {self.age}"

    @property
    def span(self) -> Span:
        return from_json(Span, {"kind": self.kind, "label": self.label, "age": self.age, "years": self.years})


class Transfer(models.Model):
    """One half of a give or a take. It hangs on its step, so that a rewind knows what to move back."""

    step = models.ForeignKey(Step, models.CASCADE, related_name="transfers")
    other = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+", help_text="Null for the hold.")
    name = models.TextField(blank=True, help_text="Of the gear. Empty for money.")
    amount = models.BigIntegerField(help_text="What the step's character gained, or under 0 parted with.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.name or 'Money'} {self.amount:+}"

    @property
    def in_words(self) -> str:
        return Parcel(self.name, abs(self.amount)).in_words(self.step.character.campaign.house_rules.money)


class ConnectionQuerySet(models.QuerySet["Connection"]):
    def of(self, character: Character) -> "ConnectionQuerySet":
        return self.filter(models.Q(character=character) | models.Q(other=character))

    def without(self, status: str) -> "ConnectionQuerySet":
        return self.exclude(character__status=status).exclude(other__status=status)

    def bonds(self) -> "ConnectionQuerySet":
        """A rejected character is as if it had never been. The dead are remembered."""
        return self.filter(status=Connection.Status.ACCEPTED).without("rejected")

    def standing(self) -> "ConnectionQuerySet":
        """The bonds, and those that may still become one."""
        return self.bonds() | self.filter(status=Connection.Status.PENDING).without("rejected").without("dead")

    def to_read(self) -> "ConnectionQuerySet":
        return self.select_related("character__player__user", "other__player__user")


class Connection(models.Model):
    """`other` was part of an event in the life of `character`. It is in neither state, so no rewind touches it."""

    class Status(models.TextChoices):
        PENDING = "pending"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    other = models.ForeignKey(Character, models.CASCADE, related_name="+")
    event = models.CharField(max_length=limits.NAME, help_text="Its title.")
    years_before = models.PositiveSmallIntegerField(null=True, help_text="How long before the adventure it came.")
    text = models.TextField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    gains = models.ManyToManyField(Step, related_name="+", help_text="The entries that gave `connection_gain`.")

    objects = ConnectionQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                Least("character", "other"),
                Greatest("character", "other"),
                condition=~models.Q(status="declined"),
                name="one_connection_for_a_pair",
            ),
            models.CheckConstraint(condition=~models.Q(character=models.F("other")), name="a_connection_takes_two"),
        ]

    def __str__(self) -> str:
        return f"{self.character} and {self.other}"

    @property
    def is_pending(self) -> bool:
        return self.status == self.Status.PENDING

    @property
    def is_accepted(self) -> bool:
        return self.status == self.Status.ACCEPTED

    def partner_of(self, character: Character) -> Character:
        return self.other if self.character_id == character.pk else self.character


class Hold(models.Model):
    """What the party shares, such as a ship, and the gear and money in it that belong to nobody."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="hold")
    name = models.CharField(max_length=limits.NAME, blank=True)
    text = models.TextField(blank=True)
    gear = models.JSONField(default=list, blank=True, help_text="A name for each piece, as on a sheet.")
    credits = models.PositiveIntegerField(default=0)
    jpeg = models.BinaryField(default=b"")
    picture_key = models.CharField(max_length=16, blank=True, help_text="Differs for each picture. Empty with none.")

    def __str__(self) -> str:
        return self.name or "The hold"

    def get_absolute_url(self) -> str:
        return reverse("hold", args=[self.campaign_id])

    @property
    def things(self) -> list[tuple[str, int]]:
        return list(counted(self.gear).items())


class Portrait(models.Model):
    """In a row of its own, so that no list of characters reads it."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="portrait")
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.character}"


class ShareLink(models.Model):
    """Lets anyone who has its address read the sheet."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    secret = models.CharField(max_length=32, unique=True)

    def __str__(self) -> str:
        return f"Link to {self.character}"

    def get_absolute_url(self) -> str:
        return reverse("shared", args=[self.secret])


SPENDS = ("spe", "fraction", "protege")


def request_kinds() -> list[tuple[str, str]]:
    """An event, whatever a method lets its players propose, and the spends."""
    entries = (kind.name for method in METHODS.values() for kind in method.proposals)
    return [(name, name.title()) for name in dict.fromkeys(("event", *entries, *SPENDS))]


class Request(models.Model):
    """What a player asks of the GM."""

    class Kind(models.TextChoices):
        """Names for the usual ones. `request_kinds` has them all."""

        EVENT = "event"
        BACKGROUND = "background"
        COMPLICATION = "complication"
        ABILITY = "ability"
        WEAKNESS = "weakness"
        SPE = "spe"
        FRACTION = "fraction"
        PROTEGE = "protege"

    class Status(models.TextChoices):
        PENDING = "pending"
        APPROVED = "approved"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        LAPSED = "lapsed"

    character = models.ForeignKey(Character, models.CASCADE, related_name="requests")
    kind = models.CharField(max_length=20, choices=request_kinds)
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    text = models.TextField(help_text="What is asked, in a few words.")
    content = models.JSONField(default=dict, help_text="The details, which depend on the kind.")
    note = models.TextField(blank=True, help_text="The GM's answer.")
    currency = models.CharField(max_length=10, choices=Currency, blank=True, help_text="Empty unless it is a spend.")
    amount = models.PositiveIntegerField(default=0)
    entry = models.OneToOneField(
        LedgerEntry, models.PROTECT, null=True, related_name="+", help_text="What paid for it."
    )
    step = models.ForeignKey(Step, models.SET_NULL, null=True, related_name="+", help_text="What it bought.")
    protege = models.OneToOneField(Character, models.SET_NULL, null=True, related_name="+")
    decided_at_version = models.PositiveIntegerField(null=True, help_text="The decision is news until the next step.")
    decided_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text

    @property
    def buys_its_character(self) -> bool:
        return bool(self.currency) and self.content["buys"] == "character"

    @property
    def is_pending(self) -> bool:
        return self.status == self.Status.PENDING

    @property
    def may_be_proposed_again(self) -> bool:
        """The player's own writing, which never came into play."""
        return not self.currency and self.status not in (self.Status.PENDING, self.Status.APPROVED)
