import secrets
import unicodedata
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from typing import Any, ClassVar
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules.house_rules import HouseRules
from rules.notation import limits

INVITE_LIFETIME = timedelta(days=30)
NAME_TAKEN = "Someone already has that name. Choose another."


def name_key(username: str) -> str:
    """Folded here and not in SQL, because SQLite ignores case only in ASCII."""
    return " ".join(unicodedata.normalize("NFKC", username).casefold().split())


def validate_username(username: str) -> None:
    """Letters of any script, with their marks. A name also has to fit in an address."""
    if not username[0].isalnum() or any(
        unicodedata.category(each)[0] not in "LMN" and each not in " .@+'’-_" for each in username
    ):
        raise ValidationError("Use letters, digits, spaces and . @ + ' - _ only.")


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=name_key(username or ""))


class User(auth.AbstractUser):
    username = models.CharField(
        "name",
        max_length=limits.NAME,
        unique=True,
        validators=[validate_username],
        error_messages={"unique": NAME_TAKEN},
    )
    name_key = models.TextField(unique=True, editable=False)
    may_open_campaigns = models.BooleanField(default=False, help_text="Lets this account be the GM of new campaigns.")

    wants_mail = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(name_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @property
    def can_open_campaigns(self) -> bool:
        return self.is_superuser or self.may_open_campaigns


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=limits.NAME)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.label


class OneTimeLink(models.Model):
    """Signs its user in or, with no user, opens set-up."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link for {self.user or 'set-up'}"


class StoredReply(models.Model):
    """The result of a POST that carried a key: the API's Idempotency-Key, or a form's own."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    body = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_reply_for_each_key")]

    def __str__(self) -> str:
        return self.key


class Campaign(models.Model):
    name = models.CharField(max_length=limits.NAME)
    chosen_rules = models.JSONField(default=dict, editable=False, help_text="Only the house rules that a GM has set.")
    time_zone = models.CharField(
        max_length=limits.NAME, blank=True, default="", editable=False, help_text="Empty until a GM's browser tells it."
    )
    changes = models.PositiveBigIntegerField(default=0, editable=False, help_text="Tells open pages when to refresh.")
    edition = models.UUIDField(
        default=uuid4, editable=False, help_text="New after any change that is more than one character's step."
    )
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True, editable=False, help_text="While it is set, nothing can be changed.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.pk])

    @cached_property
    def house_rules(self) -> HouseRules:
        return HouseRules.model_validate(self.chosen_rules)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=ZoneInfo(self.time_zone) if self.time_zone else UTC)


class Role(models.TextChoices):
    PLAYER = "player", "Player"
    GM = "gm", "GM"


class MembershipQuerySet(models.QuerySet["Membership"]):
    def seated(self) -> "MembershipQuerySet":
        return self.filter(removed_at=None)


class Membership(models.Model):
    """A seat at the table. It outlives its holder's removal, so that their records stay."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="memberships")
    name = models.CharField(max_length=limits.NAME, blank=True, help_text="Whose seat it is, until they claim it.")
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    joined_at = models.DateTimeField(auto_now_add=True)
    removed_at = models.DateTimeField(null=True, blank=True)

    free_roll = models.BooleanField(default=True)
    playing_since = models.DateField(null=True, blank=True, help_text="If not given, the date of their first game.")
    earlier_levels = models.PositiveIntegerField(default=0)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_for_each_person")]

    def __str__(self) -> str:
        return self.username

    @property
    def username(self) -> str:
        return self.user.username if self.user else self.name

    @property
    def is_claimed(self) -> bool:
        return self.user_id is not None

    @property
    def was_reserved(self) -> bool:
        """Whether a GM made it by name, before anyone claimed it."""
        return bool(self.name)

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM


def new_invite_code() -> str:
    return secrets.token_urlsafe(16)


def invite_expiry() -> datetime:
    return timezone.now() + INVITE_LIFETIME


class InviteQuerySet(models.QuerySet["Invite"]):
    def open(self) -> "InviteQuerySet":
        return self.filter(revoked_at=None, expires_at__gt=timezone.now())


class Invite(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invites")
    seat = models.ForeignKey(
        Membership, models.CASCADE, null=True, related_name="+", help_text="The seat that it claims."
    )
    author = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    code = models.CharField(max_length=32, unique=True, default=new_invite_code)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(default=invite_expiry)
    revoked_at = models.DateTimeField(null=True, blank=True)

    objects = InviteQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Invite to {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])


class Currency(models.TextChoices):
    SPE = "spe", "SPE"
    FRACTION = "fraction", "fraction points"
    XP = "xp", "XP"


class LedgerEntry(models.Model):
    """Triggers in the database refuse an update, a delete, and a balance that does not follow from the one before."""

    class Cause(models.TextChoices):
        OPENING = "opening", "Opening balance"
        AWARD = "award", "From the GM"
        SPEND = "spend"
        CLAIM = "claim"
        EXCHANGE = "exchange"
        SHARE = "share", "A protégé's share"
        REVERSAL = "reversal"
        IMPORT = "import", "Imported"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="entries")
    player = models.ForeignKey(Membership, models.PROTECT, related_name="entries")
    character = models.ForeignKey("characters.Character", models.PROTECT, null=True, related_name="entries")
    currency = models.CharField(max_length=10, choices=Currency)
    amount = models.BigIntegerField()
    account = models.CharField(
        max_length=30, help_text="The currency, and the id of the seat or character that holds it."
    )
    position = models.PositiveIntegerField(help_text="Counts the entries of its account from 1.")
    balance = models.BigIntegerField()
    reason = models.TextField(blank=True)
    date = models.DateField()
    cause = models.CharField(max_length=10, choices=Cause)
    reverses = models.OneToOneField("self", models.PROTECT, null=True, related_name="reversal")
    actor = models.ForeignKey(Membership, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "ledger entries"
        constraints = [
            models.CheckConstraint(condition=models.Q(balance__gte=0), name="no_balance_below_zero"),
            models.UniqueConstraint(fields=["account", "position"], name="entries_follow_each_other"),
        ]

    def __str__(self) -> str:
        return f"{self.amount:+,} {self.get_currency_display()} for {self.player}"

    @property
    def is_reversed(self) -> bool:
        return hasattr(self, "reversal")


class Notice(models.Model):
    """Something that one person is told in the pages."""

    seat = models.ForeignKey(Membership, models.CASCADE, related_name="notices")
    character = models.ForeignKey("characters.Character", models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=20)
    text = models.TextField()
    page = models.CharField(max_length=20, help_text="The name of the page that it leads to.")
    since = models.DateTimeField(null=True, help_text="If given, it is over once its character's `moved_at` differs.")
    request = models.ForeignKey(
        "characters.Request", models.CASCADE, null=True, related_name="+", help_text="It is over once that is closed."
    )
    is_read = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        return reverse("notice", args=[self.pk])

    @property
    def place(self) -> str:
        is_of_the_character = self.page in ("wizard", "sheet", "journal")
        return reverse(self.page, args=[self.character_id if is_of_the_character else self.seat.campaign_id])


class Webhook(models.Model):
    """A campaign's Discord channel. Only the parts of its address are kept, so it can point nowhere else."""

    TESTING, DELIVERED = "Sending a test…", "The last message was delivered."

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="webhook")
    discord_id = models.CharField(max_length=25)
    token = models.CharField(max_length=200)
    thread_id = models.CharField(max_length=25, blank=True)
    is_stopped = models.BooleanField(default=False, help_text="Discord no longer knows it.")
    report = models.CharField(max_length=200, blank=True, help_text="How the last message went.")

    def __str__(self) -> str:
        return f"Webhook {self.discord_id}"

    @property
    def is_failing(self) -> bool:
        return self.report not in ("", self.TESTING, self.DELIVERED)


class Job(models.Model):
    """Work in the outbox. It is written in the transaction that calls for it, and done at least once."""

    task = models.CharField(max_length=200)
    arguments = models.JSONField()
    due_at = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.task
