"""Game night, and protégés."""

from django.utils import timezone

from tests.table import nothing_changes, ok, refusal, words


def correct(books, game, *heroes, **changes):
    return ok(books.gm.patch(f"games/{game['id']}/", {"characters": [each.id for each in heroes], **changes}))


def xp(*heroes):
    return [each.look().sheet["xp"] for each in heroes]


def test_the_three_claims_are_the_players_and_a_reversal_frees_one(books, odo):
    pia = books.finished(name="Pia")
    game = books.game(odo, pia)
    assert [books.claim(game, odo, 6), books.claim(game, pia, 2), books.claim(game, odo, 5)] == [12, 16, 7]
    with nothing_changes():
        assert "this one has 3" in refusal(books.try_claim(game, pia))
    ok(books.try_reverse(books.entries(currency="fraction")[0]), 201)
    assert (books.claim(game, odo, 1), books.player()["fraction_points"]) == (12, 3)
    assert books.claim(books.game(odo), odo, 1) == 17


def test_luck_that_does_not_refill_carries_over(table, books, odo):
    table.house_rules(luck_per_game=7, luck_refills=False)
    assert books.claim(books.game(odo), odo, 5) == 2
    game = books.game(odo, date="2024-03-08")
    assert books.claim(game, odo, 6) == 0
    assert "at least 1 free luck" in refusal(books.try_claim(game, odo))
    ok(table.gm.post(f"games/{game['id']}/luck/", {"character": odo.id, "luck": 4}))
    assert books.claim(books.game(odo), odo, 1) == 3


def test_a_claim_judges_the_year_on_its_games_date_and_the_levels_now(table, books, odo):
    books.game(odo, date="2020-02-29")
    ok(table.gm.patch(f"{table.route}players/Ann/", {"earlier_levels": 8}))
    before, after = books.game(odo, date="2021-02-28"), books.game(odo, date="2021-03-01")
    assert books.claim(after, odo) == 17
    odo.rule("level", level=2)
    assert [books.player()[fact] for fact in ("levels", "year_ends", "is_new")] == [10, "2021-03-01", False]
    assert "Only new players" in refusal(books.try_claim(after, odo))
    assert books.claim(before, odo) == 17


def test_a_correction_loses_no_entry_and_gives_no_new_claims(table, books, odo):
    game = books.game(odo)
    books.claim(game, odo, 4)
    ok(table.gm.post(f"games/{game['id']}/awards/", {"currency": "xp", "amount": 50}))
    before = books.entries()
    assert correct(books, game, date="2023-01-05")["characters"] == []
    assert "not present" in refusal(books.try_claim(game, odo))
    again = correct(books, game, odo)
    assert (again["luck"], len(again["claims"])) == ([{"character": odo.id, "luck_left": 14}], 1)
    assert (books.entries(), xp(odo), books.player()["year_ends"]) == (before, [50], "2024-01-05")
    with nothing_changes():
        assert "not 0" in refusal(table.gm.post(f"games/{game['id']}/awards/", {"currency": "xp", "amount": 0}))
    draft = books.start()
    assert "Only approved" in refusal(table.gm.patch(f"games/{game['id']}/", {"characters": [draft.id]}))


def test_sharing_follows_corrections_ends_at_a_game_and_resumes(books, odo):
    books.award("xp", 100, character=odo.id)
    pia = books.finish(books.protege_of(odo, "basic"), "Pia")
    assert "one off-stage protégé" in refusal(books.try_ask(odo, "protege", method="basic"))
    for _ in range(2):
        books.award("xp", 1, character=odo.id)
    matching = books.award("xp", 98, character=odo.id)
    assert (xp(odo, pia), books.player()["levels"]) == ([200, 150], 1)
    ok(books.try_reverse(matching), 201)
    assert xp(odo, pia) == [102, 1]
    books.award("xp", 98, character=odo.id)
    game = books.game(pia)
    books.award("xp", 40, character=odo.id)
    assert (xp(pia), books.player()["levels"]) == ([150], 2)
    assert [each["amount"] for each in books.entries(character=pia.id)] == [50, 100]
    correct(books, game)
    assert xp(pia) == [170]
    correct(books, game, pia)
    books.award("xp", -240, character=odo.id)
    assert xp(odo, pia) == [0, 170]


def test_sharing_ends_with_a_retirement_and_resumes_if_that_is_rewound(books, odo):
    pia = books.finish(books.protege_of(odo, "basic"), "Pia")
    pia.rule("retire")
    books.award("xp", 100, character=odo.id)
    assert pia.look().sheet["xp"] == 0
    pia.rule("rewind", number=pia.journal[-1]["number"])
    assert pia.look().sheet["xp"] == 50
    assert "can retire that one" in refusal(books.try_ask(odo, "protege", method="basic"))


def test_a_chain_shares_by_the_rule_that_each_was_bought_under(table, books, odo):
    table.house_rules(protege_bonus_at="share")
    books.award("xp", 100, character=odo.id)
    pia = books.finish(books.protege_of(odo), "Pia")
    books.award("xp", 20, character=odo.id)
    table.house_rules(protege_bonus_at="mentor")
    quin = books.protege_of(pia, "full")
    assert (quin.step, quin.seen["xp_target"], books.player()["spe"]) == ("roll_statistics", 10, 1)
    books.award("xp", 179, character=odo.id)
    assert xp(odo, pia, quin) == [299, 99, 54]
    books.award("xp", 1, character=odo.id)
    assert xp(pia, quin) == [200, 105]
    quin.discard()
    books.award("xp", 100, character=odo.id)
    assert xp(pia, quin) == [250, 105]


def test_the_party_page_leads_to_tonights_game_and_no_older_one(books, odo):
    def leads():
        return "Go to the game" in words(odo.player.visit(books.table.url("party")))

    books.game(odo, date="2024-03-01")
    assert not leads()
    books.game(odo, date=str(timezone.localdate()))
    assert leads()


def test_a_mentors_sheet_leads_its_player_to_the_protege_until_that_is_made(books, odo):
    def leads(person):
        return "Make your protégé" in words(person.visit(odo.url("sheet")))

    protege = books.protege_of(odo)
    assert (leads(odo.player), leads(books.table.ben)) == (True, False)
    assert "One at a time" in words(odo.player.visit(odo.url("spend")))
    books.finish(protege, "Pip")
    assert not leads(odo.player)


def test_six_rolls_at_once_are_told_once_each(books):
    hero = books.rolled(10, 11, 12, 13, 9, 8)
    told = words(hero.player.visit(hero.url("wizard"))).partition("Step 3 of 5")[0]
    assert (told.count("Wisdom 12"), told.count("three 6-sided dice")) == (1, 1)
    assert "×6 Ann · In order typed 10 11 12 13 9 8" in words(books.gm.visit(books.table.url("desk")))
