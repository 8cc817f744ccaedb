"""What this release shows of the stored tournaments, in the shape of a release's `shown.json`.

Run as a program, it prints that for a data folder, and who can log in there.
"""

import json
import re
import sys

import django

PASSWORDS = {"turnierleitung": "schellen-sau", "kasse": "eichel-ober"}
PRINTED_CODE = re.compile(r">\s*([0-9A-Z]{4}-[0-9A-Z]{4})\s*<")


def shown(expected):
    """Reads the lists that `expected` has."""
    from watten_turnier.tournaments.models import Tournament
    from watten_turnier.tournaments.state import find

    slugs = Tournament.objects.values_list("slug", flat=True)
    return {slug: _tournament(find(slug), expected[slug]["lists"]) for slug in slugs}


def _tournament(state, lists):
    from tests.documents.reading import csv_rows, render
    from watten_turnier.tournaments.queries import replay

    def printed(name, **selection):
        return sorted(PRINTED_CODE.findall(render(state, name, "html", **selection).decode()))

    def replayed(round_):
        tables = replay.compare(state, round_, round_.seed)
        assert all(table.is_same for table in tables), (state.tournament.slug, round_.number)
        return [f"{table.table}: {'-'.join(str(side.number) for side in table.sides)}" for table in tables]

    return {
        "lists": {name: _old_columns(csv_rows(state, name), lines[0]) for name, lines in lists.items()},
        "printed": {
            "cards": printed("cards"),
            "sheets": {str(own.number): printed("sheets", round=own.number) for own in state.rounds},
        },
        "cards": {team.code: team.number for team in state.teams.values()},
        "sheets": {m.code: f"{m.round.number}/{m.table}" for m in state.matches.values() if not m.is_bye},
        "replays": {str(own.number): replayed(own) for own in state.rounds if replay.can_replay(own)},
    }


def _old_columns(rows, old_headings):
    """A list may gain columns."""
    kept = [at for at, heading in enumerate(rows[0]) if heading in old_headings.split(";")]
    return [";".join(row[at] for at in kept) for row in rows]


def _doors():
    """For each login, the answers of a helper's page and of an organiser's."""
    from django.test import Client
    from django.urls import reverse

    answers = {}
    for name, password in PASSWORDS.items():
        client = Client()
        client.post(reverse("login"), {"username": name, "password": password})
        pages = (reverse(page, args=["los"]) for page in ("results", "settings"))
        answers[name] = [client.get(page).status_code for page in pages]
    return answers


if __name__ == "__main__":
    django.setup()
    json.dump({"shown": shown(json.load(sys.stdin)), "doors": _doors()}, sys.stdout)
