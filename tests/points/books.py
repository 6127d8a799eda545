"""The points of a table, kept through the API."""

from tests.table import Life, ok

ORDER = ["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"]


def faces(*totals):
    """Three d6 for each total."""
    return [(total + offset) // 3 for total in totals for offset in range(3)]


def scores(hero):
    return list(hero.sheet["attributes"].values())


class Books:
    def __init__(self, table):
        self.table, self.gm, self.route = table, table.gm, table.route

    def try_start(self, method, player=None):
        return (player or self.table.ann).post(f"{self.route}characters/", {"method": method})

    def start(self, method="basic", player=None):
        return Life(self.table, player or self.table.ann, ok(self.try_start(method, player), 201))

    def rolled(self, *totals):
        return self.start().roll(*faces(*totals))

    def finish(self, hero, name="Odo"):
        hero.roll(*faces(10, 11, 12, 13, 9, 8))
        if hero.step == "roll_extras":
            hero.roll(*faces(3, 3)).answer({})
        return hero.answer([]).answer({"name": name}).answer().rule("approve")

    def finished(self, player=None, name="Odo"):
        return self.finish(self.start("basic", player), name)

    def player(self, name="Ann"):
        return next(row for row in ok(self.gm.get(f"{self.route}players/"))["results"] if row["username"] == name)

    def entries(self, **filters):
        return ok(self.gm.get(f"{self.route}ledger/", **filters))["results"]

    def try_award(self, currency, amount, **to):
        return self.gm.post(f"{self.route}ledger/", {"currency": currency, "amount": amount, **to})

    def award(self, currency, amount, **to):
        return ok(self.try_award(currency, amount, **to), 201)

    def try_reverse(self, entry, **options):
        return self.gm.post(f"ledger/{entry['id']}/reversal/", options)

    def price(self, buys):
        return next(row["id"] for row in ok(self.gm.get(f"{self.route}prices/"))["results"] if row["buys"] == buys)

    def try_ask(self, hero, kind="spe", **details):
        return hero.player.post(f"{self.route}requests/", {"kind": kind, "character": hero.id, **details})

    def ask(self, hero, kind="spe", **details):
        return ok(self.try_ask(hero, kind, **details), 201)

    def pending(self):
        return ok(self.gm.get(f"{self.route}requests/", status="pending"))["results"]

    def try_decide(self, request=None, approve=True):
        (request,) = [request] if request else self.pending()
        return self.gm.post(f"requests/{request['id']}/decision/", {"approve": approve})

    def decide(self, request=None, approve=True):
        return ok(self.try_decide(request, approve))

    def protege_of(self, mentor, method="basic"):
        made = self.decide(self.ask(mentor, "protege", method=method))["protege"]
        return Life(self.table, mentor.player, ok(mentor.player.get(f"characters/{made}/")))

    def game(self, *heroes, date="2024-03-01"):
        return ok(self.gm.post(f"{self.route}games/", {"date": date, "characters": [each.id for each in heroes]}), 201)

    def try_claim(self, game, hero, face=1):
        return hero.player.post(f"games/{game['id']}/fraction-points/", {"character": hero.id, "dice": [face]})

    def claim(self, game, hero, face=1):
        return ok(self.try_claim(game, hero, face), 201)["luck_left"]
