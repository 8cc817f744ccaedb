"""Walks every address as everybody."""

import pytest
from django.db import transaction
from django.test import Client

from tests.phones import score_fields
from tests.site import ADDRESSES, CONTACT, Needs, Site, url_names
from watten_turnier.accounts import logins
from watten_turnier.documents import DOCUMENTS
from watten_turnier.tournaments import codes
from watten_turnier.web.desk.matches import match_with

pytestmark = pytest.mark.django_db(transaction=True)
RIGHTS = {"guest": 0, "team": 0, "other team": 0, "helper": Needs.HELPER, "organiser": Needs.ORGANISER}


@pytest.fixture
def site(organiser):
    return Site(organiser)


def client_of(role, site, organiser):
    client = Client()
    if role.endswith("team"):
        assert client.get(f"/c/{site.teams[role != 'team'].code}").status_code == 200
    elif role != "guest":
        client.force_login(site.helper if role == "helper" else organiser)
    return client


def form_for(name, site):
    """Most addresses answer an empty form with their page or a redirect. These need a real one."""
    match = match_with(site.evening.state, site.values["match"])
    return {
        "table": {"match": match.key, "seen": match.result.number, **score_fields("15:11")},
        "reveal-step": {"move": "next", "seen": 0},
    }.get(name, {})


def walk(client, site):
    """Every method that an address takes. Each request is taken back, so that all meet the same evening."""
    for name in sorted(ADDRESSES, key=lambda name: name == "logout"):
        answered = False
        for method, data in (("GET", {}), ("POST", form_for(name, site))):
            before = site.evening.state.revision
            with transaction.atomic():
                response = getattr(client, method.lower())(site.url(name), data)
                changed = site.evening.state.revision != before
                transaction.set_rollback(True)
            if response.status_code == 405:
                assert method not in response["Allow"], name
                assert not changed, name
            else:
                answered = True
                yield name, response, changed, response.getvalue()
        assert answered, name


def test_every_address_is_known():
    assert sorted(url_names()) == sorted(ADDRESSES)


@pytest.mark.parametrize("role", RIGHTS)
def test_each_role_gets_as_far_as_it_may_and_no_further(site, organiser, role):
    for name, response, changed, _ in walk(client_of(role, site, organiser), site):
        to_login = response.get("Location", "").startswith("/login/?next=")
        if RIGHTS[role] >= ADDRESSES[name][0]:
            assert not to_login, name
            assert response.status_code in (200, 302), name
        else:
            refused = response.status_code == 403 if role == "helper" else to_login
            assert refused, name
            assert not changed, name


@pytest.mark.parametrize("role", ["guest", "team", "other team"])
def test_nobody_in_the_hall_sees_contacts_fees_or_another_code(site, organiser, role):
    state = site.evening.state
    others = {holder.code for holder in (*state.teams.values(), *state.matches.values())} - {
        site.values["code"]
    }
    secrets = [CONTACT, "17,25", *others, *map(codes.as_printed, others)]
    for name, *_, content in walk(client_of(role, site, organiser), site):
        assert not [secret for secret in secrets if secret.encode() in content], name


def test_another_organiser_finds_nothing_of_this_one(site, client):
    client.force_login(logins.add_organiser("nachbarverein"))
    for name, response, changed, content in walk(client, site):
        if ADDRESSES[name][0]:
            assert not changed, name
            assert b"Probeabend" not in content, name
            assert not site.url(name).startswith("/desk/abend/") or response.status_code == 404, name


def test_a_helper_gets_no_document_with_contacts(site, client):
    client.force_login(site.helper)
    for name, document in DOCUMENTS.items():
        kind = "html" if "html" in document.kinds else document.kinds[0]
        assert CONTACT.encode() not in client.get(f"/desk/abend/print/{name}.{kind}").content, name
