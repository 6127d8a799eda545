from datetime import timedelta

from django.db import models
from django.urls import reverse

from campaigns.models import Campaign, Currency, LedgerEntry
from characters.models import Character
from rules.notation import limits

SPENDABLE = [(each.value, each.label) for each in (Currency.SPE, Currency.FRACTION)]


class Price(models.Model):
    """A line of the GM's price list."""

    class Buys(models.TextChoices):
        WORDS = "words", "What its name says, and any effects"
        ATTRIBUTE = "attribute", "+1 to an attribute of the player's choice"
        REROLL = "reroll", "A re-roll of a draft's last failed check"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="prices")
    name = models.CharField(max_length=limits.NAME)
    currency = models.CharField(max_length=10, choices=SPENDABLE, default=Currency.SPE)
    amount = models.PositiveIntegerField()
    buys = models.CharField(max_length=10, choices=Buys, default=Buys.WORDS)
    effects = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.CheckConstraint(condition=models.Q(amount__gt=0), name="nothing_is_free")]

    def __str__(self) -> str:
        return self.name

    @property
    def terms(self) -> str:
        return f"{self.name}, for {self.amount:,} {self.get_currency_display()}"


class Game(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="games")
    date = models.DateField()
    awards = models.ManyToManyField(LedgerEntry, related_name="+")

    class Meta:
        ordering = ["-date", "-id"]

    def __str__(self) -> str:
        return f"Game of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def day(self) -> str:
        return f"{self.date.day} {self.date:%B %Y}"

    @property
    def is_tonight(self) -> bool:
        """Give or take a day, as a game may run past midnight."""
        return abs(self.date - self.campaign.today) <= timedelta(days=1)


class Luck(models.Model):
    """A character's free luck. Each game brings a new one or, where luck does not refill, shares the last."""

    left = models.PositiveIntegerField()

    def __str__(self) -> str:
        return str(self.left)


class Attendance(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="attendances")
    character = models.ForeignKey(Character, models.CASCADE, related_name="attendances")
    luck = models.ForeignKey(Luck, models.PROTECT, related_name="+")
    is_present = models.BooleanField(default=True, help_text="A correction clears this, so that claims keep their row.")

    class Meta:
        ordering = ["character"]
        constraints = [models.UniqueConstraint(fields=["game", "character"], name="present_once")]

    def __str__(self) -> str:
        return f"{self.character} at the {self.game}"


class Claim(models.Model):
    """One fraction point, bought with luck."""

    attendance = models.ForeignKey(Attendance, models.CASCADE, related_name="claims")
    entry = models.OneToOneField(LedgerEntry, models.PROTECT, related_name="+")
    face = models.PositiveSmallIntegerField()
    is_typed = models.BooleanField()
    luck_spent = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"A {self.face} for {self.attendance}"


class LedgerImport(models.Model):
    """One spreadsheet that was imported. Its entries are all the campaign's from the first to the last."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="imports")
    name = models.CharField(max_length=limits.NAME, blank=True, help_text="The file's name.")
    date = models.DateField()
    rows = models.PositiveIntegerField()
    first_entry = models.ForeignKey(LedgerEntry, models.PROTECT, related_name="+")
    last_entry = models.ForeignKey(LedgerEntry, models.PROTECT, related_name="+")
    is_undone = models.BooleanField(default=False)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name or "A spreadsheet"

    @property
    def entries(self) -> models.QuerySet[LedgerEntry]:
        return self.campaign.entries.filter(pk__range=(self.first_entry_id, self.last_entry_id))
