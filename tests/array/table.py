from django.urls import reverse

from tests.rules.array.table import COG
from tests.table import Life, ok


class Hero(Life):
    """An array character, played through the API."""

    def url(self, page, *args):
        return reverse(page, args=[self.id, *args])

    def until(self, step):
        while self.step != step:
            self.answer(COG[self.step])
        return self

    def try_change(self, step, answer):
        return self.player.post(f"{self.route}answers/{step}/", {"version": self.version, "answer": answer})

    def change(self, step, answer):
        return self._see(self.try_change(step, answer))

    def try_proposal(self, kind, **entry):
        return self.player.post(f"{self.table.route}requests/", {"kind": kind, "character": self.id, "entry": entry})

    @property
    def offered(self):
        return {option["id"]: option for option in self.look().prompt["options"] if not option["unavailable"]}


def start(table, player):
    return Hero(table, player, ok(player.post(f"{table.route}characters/", {"method": "array"}), 201))
