import re
from html import unescape
from random import Random

import pytest

from tests.evening import Evening
from watten_turnier.core.cards import DECKS
from watten_turnier.core.ruleset import Cards
from watten_turnier.tournaments import rulesets
from watten_turnier.web.aids.case import HAND, TRICK


def ask(client, trick="", hand="", **query):
    laid = dict(zip(TRICK, trick.split(" "), strict=False)) | dict(zip(HAND, hand.split(), strict=False))
    response = client.get("/cards/", query | laid)
    assert response.status_code == 200
    return response


def top_cards(response, count):
    return [face.name for _, _, faces in response.context["tiers"] for face in faces][:count]


@pytest.mark.parametrize("name", rulesets.shipped())
def test_a_guest_gets_a_slate_for_each_ruleset_without_the_database(client, name):
    assert f"Tafel: {rulesets.shipped()[name].title}" in client.get("/slate/", {"rules": name}).text


@pytest.mark.parametrize(
    "address", ["/slate/?rules=nope", "/cards/?rules=nope", "/cards/?rules=bauernschnapsen"]
)
def test_an_unknown_ruleset_is_not_found(client, address):
    assert client.get(address).status_code == 404


def test_the_aid_starts_with_the_default_order(client):
    response = ask(client)
    assert top_cards(response, 4) == ["Herz-König", "Schellen-7", "Eichel-7", "Gras-10"]
    assert len(top_cards(response, 99)) == 32
    assert "<script" not in response.text


def test_a_rulesets_own_options_can_be_linked_to(client, db):
    own = Cards(deck="tyrolean", kritische=False, guter=True, duty="none")
    Evening(0, rulesets.shipped()["preiswatten"].model_copy(update={"cards": own}))
    response = client.get("/cards/?tournament=abend")
    assert response.context["rules"] == own
    assert top_cards(response, 2) == ["Gras-Unter", "Gras-10"]


def test_the_trick_goes_to_the_first_of_equal_schlaege(client):
    response = ask(client, "gras-ass herz-10 eichel-10 gras-7")
    assert [takes for _, takes in response.context["trick"]] == [False, True, False, False]
    assert "Herz-10" in response.context["taken"]["card"]


def test_a_player_who_held_a_trumpf_had_to_follow_the_haube(client):
    case = {"trick": "gras-10 herz-8", "hand": "gras-7 eichel-7"}
    response = ask(client, **case, first_trick="on")
    assert [allowed for _, allowed in response.context["hand"]] == [True, True, False]
    assert "Herz-8 war nicht erlaubt." in response.text
    assert "Herz-8 war erlaubt." in ask(client, **case).text


@pytest.mark.parametrize(
    ("case", "objection"),
    [
        ({"trick": "gras-7 gras-7"}, "Gras-7"),
        ({"trick": "weli"}, "Weli"),
        ({"trick": "gras-7  gras-8"}, "Im Stich fehlt die 2. Karte."),
        ({"trick": "gras-7", "hand": "herz-7", "player": "4"}, "Im Stich fehlt die 2. Karte."),
        ({"trick": "gras-7 gras-8 gras-9", "hand": "gras-9"}, "Gras-9"),
        ({"schlag": "6"}, "6"),
    ],
)
def test_an_impossible_case_is_named(client, case, objection):
    (sentence,) = ask(client, **case).context["objections"]["hand"]
    assert objection in sentence


def test_options_that_contradict_each_other_are_marked(client):
    response = ask(client, deck="bavarian", superguter="on")
    assert list(response.context["form"].errors) == ["superguter"]


def test_any_case_gets_an_answer_or_an_objection(client):
    random, deck = Random(3), [str(card) for card in DECKS["tyrolean"]]
    for _ in range(15):
        drawn = random.choices(deck, k=9)
        context = ask(
            client,
            " ".join(drawn[: random.randint(1, 4)]),
            " ".join(drawn[4 : random.randint(5, 9)]),
            rules=random.choice(["bayern", "tirol", "josefi"]),
            player=random.randint(2, 4),
        ).context
        assert ("hand" in context) != ("objections" in context)


def link_to(aid, response):
    return unescape(re.search(rf'href="(/{aid}/[^"]*)"', response.text)[1])


@pytest.mark.parametrize("page", ["/desk/abend/", "/desk/abend/screen/", "/desk/abend/rules/", "/t/abend/"])
def test_the_aid_opened_from_a_tournament_judges_by_its_rules_and_says_so(desk, page):
    Evening(8, "tirol").draw()
    address = link_to("cards", desk.get(page))
    assert 'name="tournament" value="abend"' in desk.get(address).text
    trick = "&trick1=herz-koenig&trick2=gras-7"
    verdict = desk.get(address + trick)
    assert verdict.context["taken"]["card"] == "Gras-7"
    assert f"{rulesets.shipped()['tirol'].title}, wie in diesem Turnier." in verdict.text
    other = desk.get(f"{address}{trick}&rules=preiswatten")
    assert other.context["taken"]["card"] == "Herz-König"
    assert "nicht die Regeln dieses Turniers" in other.text


def test_the_slate_opened_from_a_tournament_follows_the_stage_being_played(desk):
    stages = [{"rounds": 1}, {"format": "knockout", "best": 2, "target": 18}]
    rules = rulesets.validated(rulesets.shipped()["tirol"].model_dump() | {"stages": stages})
    evening = Evening(4, rules).draw()
    slate = desk.get(link_to("slate", desk.get("/t/abend/")))
    assert "wie in diesem Turnier" in slate.text
    assert "bis 15, gestrichen ab 13" in slate.text
    assert link_to("slate", desk.get(link_to("cards", slate))) == "/slate/?tournament=abend"
    evening.play(until=1).draw()
    assert "bis 18, gestrichen ab 16" in desk.get("/slate/?tournament=abend").text


def for_three(client, slate, **more):
    page = client.get("/slate/", {"players": 3, "slate": slate, **more}).context
    return page["slate"], [column["total"] for column in page["columns"]], page


def test_the_slate_for_three_writes_takes_back_and_goes_on_to_the_next_game(client, db):
    assert for_three(client, "a2 ac3", write="c2")[:2] == ("a2 ac3 c2", [5, 0, 5])
    assert for_three(client, "a2 ac3", write="undo")[:2] == ("a2", [2, 0, 0])
    assert for_three(client, "bc15", b="Resi")[2]["winners"] == "Resi und C"
    _, totals, page = for_three(client, "bc15", write="_")
    assert totals == [0, 0, 0]
    assert [(len(c["won"]), c["is_alone"]) for c in page["columns"]] == [(0, False), (1, True), (1, False)]


@pytest.mark.parametrize(("slate", "kept"), [("a2 a2 c2", "a2"), ("<b>", ""), ("a2" + " _" * 700, None)])
def test_the_slate_for_three_keeps_what_was_legal(client, db, slate, kept):
    written, _, page = for_three(client, slate)
    assert page["objections"]
    assert written == kept or (kept is None and len(written.split()) == 600)


def test_bauernschnapsen_counts_down_unless_asked_not_to(client, db):
    asked = ("rules=bauernschnapsen", "rules=bauernschnapsen&count=up", "")
    assert [client.get(f"/slate/?{query}").context["counts_down_from"] for query in asked] == [24, "", ""]


def test_the_card_aid_takes_a_trick_of_two_or_three(client, db):
    laid = {"trick1": "gras-7", "trick2": "gras-10", "trick3": "herz-7"}
    pages = [client.get("/cards/", laid | {"players": players}).context for players in (4, 3, 2)]
    assert [page["taken"]["is_final"] for page in pages[:2]] == [False, True]
    assert "2" in pages[2]["objections"]["trick"][0]
