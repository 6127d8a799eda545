from django.db import models

from campaigns.models import Campaign, Membership
from characters.models import Character, Step


class Event(models.Model):
    """The event that a GM has drawn for a character and not yet played. A played one is a step in the journal."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="drawn_event")
    occasion = models.CharField(max_length=40, help_text="The occasion that it was drawn for. It lapses with the next.")
    deck = models.TextField()
    content = models.JSONField()

    def __str__(self) -> str:
        return str(self.content["title"])


class Message(models.Model):
    step = models.ForeignKey(Step, models.CASCADE, related_name="+", help_text="The step that began the event.")
    author = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    by_gm = models.BooleanField()
    guest = models.ForeignKey(
        Character, models.SET_NULL, null=True, related_name="+", help_text="As whom another player joined the scene."
    )
    text = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.author}: {self.text}"

    @property
    def speaker(self) -> Character | Membership:
        """Someone who joined a scene with no character speaks under their own name."""
        own = self.step.character
        return self.guest or (own if own.player_id == self.author_id else self.author)


class Bookmark(models.Model):
    """How far someone has read in a thread."""

    reader = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    step = models.ForeignKey(Step, models.CASCADE, related_name="+")
    last_read = models.ForeignKey(Message, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "step"], name="one_bookmark_in_each_thread")]

    def __str__(self) -> str:
        return f"{self.reader} at {self.last_read_id}"


class GmNote(models.Model):
    """The GMs' free notes on one character or, with none, on the campaign."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    character = models.OneToOneField(Character, models.CASCADE, null=True, related_name="+")
    text = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(character=None), name="one_note_on_the_campaign"
            )
        ]

    def __str__(self) -> str:
        return f"Notes on {self.character or self.campaign}"


class UsedLine(models.Model):
    """A tick in the notebook. The lines themselves are gathered from the characters each time."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=16, help_text="The same for as long as the line stands, however it is edited.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_tick_for_each_line")]

    def __str__(self) -> str:
        return f"{self.key} of {self.character}"
