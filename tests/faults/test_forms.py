"""Every desk address gets its own form back with odd values in it."""

import re
from html.parser import HTMLParser
from random import Random

import pytest
from django.db import transaction
from django.urls import get_resolver, reverse

from tests.backups.backup_aids import restore_bytes
from tests.evening import Evening
from watten_turnier.backups import export
from watten_turnier.tournaments.models import Tournament

ODD = [
    *("", " ", "0", "1", "2", "3", "9", "15", "20", "-1", "1.5", "1,5", "1e3", "NaN", "inf", "²", "٣", "on"),
    *("32768", "99999", str(2**31), str(2**63), "9" * 5000, "\0", "a\0b", "a\r\nb", "<b>", "%s", "ä" * 300),
    *("1:1", ":", "1 2 3 4 5", "a2 b3", "a:misdeal", "absent-both", "clock", "0001-01-01", "9999-12-31"),
]
# The first renders in another process; the others take a folder of this computer.
LEFT_OUT = {"document", "backups", "carry-on"}
TRIES = 4


class Fields(HTMLParser):
    """What a browser would send of a page's forms."""

    def __init__(self, html):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, value = attrs.get("name"), attrs.get("value") or ""
        if tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attrs or self.select not in self.values):
            self.values[self.select] = value
        elif tag in ("input", "textarea", "button") and name and name != "csrfmiddlewaretoken":
            self.values.setdefault(name, value)


def desk_addresses():
    """Each name with its parameters."""
    for name, (((pattern, parameters), *_), *_) in get_resolver().reverse_dict.items():
        if isinstance(name, str) and re.match("desk/|club/", pattern) and name not in LEFT_OUT:
            yield name, parameters


def fuzz(desk, evening, rng, tries=TRIES):
    """Gives the requests that failed."""
    desk.raise_request_exception = False
    state = evening.state
    match = rng.choice(state.unsettled)
    good = {"slug": evening.slug, "key": match.key, "number": match.round.number}
    good["uid"] = state.tournament.uid
    pages = ("overview", "results", "teams", "door", "draws", "ceremony")
    buttons = Fields("".join(desk.get(reverse(page, args=[evening.slug])).text for page in pages)).values
    for name, parameters in sorted(desk_addresses()):
        address = reverse(name, kwargs={key: good.get(key, 1) for key in parameters})
        page = desk.get(address)
        form = Fields(page.text).values if "html" in page.get("Content-Type", "") else {}
        form = form or buttons | {"reason": "x", "deduction-points": "1", "deduction-reason": "x"}
        for attempt in range(tries):
            sent = {key: value or rng.choice(["", "2", "9"]) for key, value in form.items()}
            for key in rng.sample(sorted(sent), min(len(sent), rng.choice([1, 1, 2, 5, 99]))):
                sent[key] = rng.choice(ODD)
            sent.pop(rng.choice([*sorted(sent), *[None] * 2 * len(sent)]), None)
            odd = {key: rng.choice([0, 2**31, 10**30]) for key in parameters if key not in ("slug", "uid")}
            target = reverse(name, kwargs={key: odd.get(key, good.get(key)) for key in parameters})
            target = target if attempt % 4 == 3 else address
            with transaction.atomic():
                answer = (desk.get if attempt % 4 == 2 else desk.post)(target, sent)
                if not Tournament.objects.filter(revision=state.revision).exists():
                    restore_bytes(export.everything())  # whatever a form stores must come back
                transaction.set_rollback(True)
            if answer.status_code >= 500:
                yield target, sent, answer.exc_info


@pytest.mark.django_db
def test_no_desk_form_fails_on_odd_values(desk):
    assert list(fuzz(desk, Evening(7).play(until=1).draw(), Random(1))) == []


@pytest.mark.django_db
def test_score_entry_stores_a_possible_result_or_nothing(desk):
    evening, rng, stored = Evening(4, games=1).draw(), Random(1), 0
    address = reverse("match", args=[evening.slug, evening.match(table=1).key])
    names = sorted(Fields(desk.get(address).text).values)
    for _ in range(60):
        before = evening.match(table=1).result
        sent = {"seen": before.number, "g1_0": 15, "g1_1": rng.randint(0, 15)}
        answer = desk.post(address, sent | {name: rng.choice(ODD) for name in rng.sample(names, 1)})
        match = evening.match(table=1)
        assert answer.status_code in (200, 302)
        assert answer.status_code == 302 or match.result == before
        assert match.rules.checked(match.games) == match.games
        stored += match.result != before
    assert stored
