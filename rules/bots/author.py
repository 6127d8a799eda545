"""The bot as an author: it gives the characters that it plays a name and a few lines to be known by."""

from collections.abc import Collection, Mapping
from itertools import cycle
from random import Random

from rules.bots import phrases
from rules.bots.sensible import SensiblePlayer
from rules.core.prompts import ChoosePrompt, Field, PickPrompt, Prompt, WritePrompt
from rules.core.state import State
from rules.core.turn import AnySetting

TRIES_AT_A_NEW_NAME = 50


class Author(SensiblePlayer):
    def __init__(
        self, random: Random, *, taken: Collection[str], aim: str = "", known: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(random)
        self.aim, self.strength, self.has_traits = aim, "", False
        self.known = {"name": self._name(taken), "pronouns": random.choice(phrases.PRONOUNS), **(known or {})}

    def answer(self, state: State, setting: AnySetting) -> object:
        self.strength = max(state.attributes, key=state.attributes.__getitem__, default="")
        self.has_traits = bool(state.traits)
        return super().answer(state, setting)

    def reply(self, prompt: Prompt) -> object:
        if isinstance(prompt, WritePrompt):
            return {field.id: self._words(field) for field in prompt.fields}
        answer = super().reply(prompt)
        if isinstance(prompt, ChoosePrompt) and prompt.fields:
            return {"option": answer} | {field.id: self._words(field) for field in prompt.fields}
        if isinstance(prompt, PickPrompt) and isinstance(answer, dict):
            return dict(zip(answer, cycle(self.random.sample(phrases.REASONS, min(len(answer), len(phrases.REASONS))))))
        return answer

    def _name(self, taken: Collection[str]) -> str:
        names = [
            f"{self.random.choice(phrases.GIVEN_NAMES)} {self.random.choice(phrases.FAMILY_NAMES)}"
            for _ in range(TRIES_AT_A_NEW_NAME)
        ]
        # Two strangers at one table should share neither half of a name, while that can be helped.
        heard = {part for name in taken for part in name.split()}
        return min(names, key=lambda name: (name in taken, len(heard.intersection(name.split()))))

    def _words(self, field: Field) -> str:
        if field.id in self.known:
            return self.known[field.id]
        if field.suggestions:
            return self.random.choice(field.suggestions).name
        if field.id == "class" and not self.has_traits:
            return phrases.CLASSES.get(self.strength, phrases.ANY_CLASS)
        if parts := phrases.TEXTS.get(field.id):
            return " ".join(map(self.random.choice, parts))
        return phrases.UNDECIDED if field.required else ""
