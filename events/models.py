from django.db import models

from characters.models import Character


class Event(models.Model):
    """The event that a GM has drawn for a character and not yet played. A played one is a step in the journal."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    version = models.PositiveIntegerField(
        help_text="The character's version at the draw. It lapses when that moves on."
    )
    deck = models.TextField()
    content = models.JSONField()

    def __str__(self) -> str:
        return str(self.content["title"])
