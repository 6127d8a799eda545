"""Gives and takes in the same moment, on two servers that share a database."""

from functools import partial

import pytest

from tests.chargen_site.test_live_server import at_once
from tests.services import free_port
from tests.slow.installation import RealTable, through
from tests.table import ok


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_nothing_is_made_or_lost_when_everyone_reaches_for_it(install, database):
    site = install(database)
    site.serve()
    # At home there is one server to a data folder.
    ports = [site.port, free_port() if database == "postgresql" else site.port]
    if database == "postgresql":
        site.serve(ports[1])
    table = RealTable(site)
    ann, ben = (table.start(table.seat(name)).submit().rule("approve") for name in ("Ann", "Ben"))

    def statuses(*orders):
        calls = (
            partial(life.try_act, by=through(ports[place % 2], life.player), **order)
            for place, (life, order) in enumerate(orders)
        )
        return [reply.status_code for reply in at_once(*calls)]

    def held(key):
        return [ann.look().sheet[key], ben.look().sheet[key], ok(table.gm.get(f"{table.route}hold/"))[key]]

    ann.give("gear: Rifle", "credits +100")
    ben.give("credits +100")
    rifle = {"action": "give", "name": "Rifle"}
    assert statuses(*[(ann, rifle | {"to": "hold"})] * 4) == [200, 400, 400, 400]
    assert statuses(*[(life, rifle | {"action": "take"}) for life in (ann, ben) * 3]) == [200, *[400] * 5]
    assert sorted(held("gear")) == [[], [], ["Rifle"]]

    # Each gives to the other, which would deadlock if each locked its own character first.
    gifts = [
        (ann, {"action": "give", "to": ben.id, "credits": 10}),
        (ben, {"action": "give", "to": ann.id, "credits": 1}),
    ]
    assert (statuses(*gifts * 4), held("credits")) == ([200] * 8, [64, 136, 0])
    assert statuses(*[(ann, {"action": "give", "to": "hold", "credits": 20})] * 6) == [200] * 3 + [400] * 3
    assert statuses(*[(life, {"action": "take", "credits": 25}) for life in (ann, ben) * 3]) == [200] * 2 + [400] * 4
    assert (sum(held("credits")), held("credits")[2]) == (200, 10)

    # A rewind of a gift, against its receiver passing it on.
    gave = ann.give("gear: Lamp").act("give", to=ben.id, name="Lamp").journal[-1]["number"]
    race = at_once(partial(ann.try_ruling, "rewind", number=gave), partial(ben.try_act, "give", to="hold", name="Lamp"))
    assert ([reply.status_code for reply in race], str(held("gear")).count("Lamp")) == ([200, 400], 1)
