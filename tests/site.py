"""Every address of the application, who may use it, and one evening in which all of them lead somewhere."""

from decimal import Decimal
from enum import IntEnum
from io import BytesIO

from django.urls import URLResolver, get_resolver, reverse

from tests.evening import BY, Evening, games
from watten_turnier.accounts import invitations, logins
from watten_turnier.backups import export, uploads
from watten_turnier.backups.shelf import own_shelf
from watten_turnier.core.results import Source
from watten_turnier.tournaments.actions import prizes, results, rules, rulings, series, tournaments
from watten_turnier.tournaments.models import Club, ClubRuleset, Series, SignUp
from watten_turnier.tournaments.rows import TeamRow

CONTACT = "0171/555000"


class Needs(IntEnum):
    NOTHING = 0
    HELPER = 1
    ORGANISER = 2


# An address's name, and after a colon the keys in `Site.values` of what it takes.
_TABLE = {
    Needs.NOTHING: """
        home slate cards login logout enter-code language:language set-password:user,link table:code
        table-news:code hall:slug hall-standings:slug hall-download:slug,xlsx hall-rules:slug projector:slug
        join:invitation sign-up:slug sign-up-receipt:slug,receipt
    """,
    Needs.HELPER: """
        tournaments overview:slug teams:slug team:slug,one edit-team:slug,one admit:slug,one
        team-import:slug door:slug tick:slug payments:slug,one pair-singles:slug draws:slug round:slug,one
        undo:slug,entry results:slug match:slug,match accept:slug take-version:slug,match
        referee-came:slug,match standings:slug bracket:slug printing:slug
        document:slug,sheets,html sign-ups:slug answer-sign-up:slug invited:slug suggest-people suggest-clubs
    """,
    Needs.ORGANISER: """
        withdraw:slug,one remove-team:slug,one disqualify:slug,one lift-disqualification:slug,one
        deduct:slug,one lift-deduction:slug,one,deduction draw-numbers:slug close-sale:slug
        redraw-stage:slug draw:slug,one choose-bye:slug
        publish:slug,one take-back:slug,one hat:slug,one swap:slug,one void:slug,match result-import:slug
        draw-pack:slug logo:slug remove-logo:slug ceremony:slug reveal:slug reveal-step:slug lock:slug
        prizes:slug prize:slug,prize remove-prize:slug,prize ties:slug undo-decider:slug,decider screen:slug
        hall-check:slug hall-check-printed:slug rules:slug rules-file:slug shape:slug
        more:slug settings:slug copy-tournament:slug delete-tournament:slug log:slug privacy:slug
        new-tournament practise helpers remove-helper:helper club-rulesets ruleset-file:ruleset_key
        remove-ruleset:ruleset backups backup-download backup-forget-folder backup-upload
        invite-helper:helper replay:slug,one replace-card:slug,one replace-sheet:slug,match
        backup-restore:upload snapshots:uid snapshot-restore:uid,snapshot snapshot-download:uid,snapshot
        set-fee:slug cash:slug pay-out:slug strike:slug,entry paste-prizes:slug split-pot:slug
        remove-prizes:slug guide:slug,host invite:slug sign-up-crowd:slug
        people person:person merge-person:person merge-people:person,partner split-person:person
        erase-person:person clubs club:club series-list new-series series:series edit-series:series
        delete-series:series series-final:series series-download:series,xlsx
        snapshots-erase:uid carry-on quit
    """,
}
ADDRESSES = {
    name: (needs, keys.split(",") if keys else [])
    for needs, words in _TABLE.items()
    for name, _, keys in (word.partition(":") for word in words.split())
}


def url_names(patterns=None):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        yield from url_names(pattern.url_patterns) if isinstance(pattern, URLResolver) else [pattern.name]


class Site:
    """The finals are under way: one table disputed, one reported. Needs a transactional database."""

    def __init__(self, organiser, team_count=12, slug="abend"):
        self.evening = evening = Evening(0, slug=slug, rounds=1, finals=8)
        names = ((f"Eichel {n}", f"Schelle {n}") for n in range(1, team_count + 1))
        evening.add(*(TeamRow(pair, club="Au", contact=CONTACT, tags=("Damen",)) for pair in names))
        evening.play(until=2)
        evening.do(tournaments.update, check_in=True, fee=Decimal("17.25"))
        disputed, reported = evening.draw().matches(3)
        for match, source, score in (
            (disputed, Source.FIRST, "15:13"),
            (disputed, Source.SECOND, "15:11"),
            (reported, Source.FIRST, "9:15"),
        ):
            evening.do(results.report, match.id, source, games(score), seen=0, token=source)
        evening.do(results.call_referee, disputed.id)
        evening.do(rulings.deduct, 1, 2, "Spicken")
        evening.do(rulings.settle_tie, 0, [2, 1], "lot")
        evening.do(prizes.save, place=1, money=Decimal(100), goods="Ein Ster Holz")
        rules.keep_for_club(organiser, evening.state.rules)
        season = Series(owner=organiser, name=f"Runde {slug}")
        series.save(season, [evening.tournament], BY)
        person, partner = evening.state.team(1).people
        self.helper = logins.add_helper(organiser, f"kasse-{slug}")
        invitations.invite(logins.add_helper(organiser, f"gast-{slug}"))
        self.teams = disputed.teams
        layout, ruleset = evening.state.layout, ClubRuleset.objects.get().pk
        newcomer = logins.add_organiser(f"neu-{slug}")
        self.values = {
            "slug": slug,
            "person": person,
            "partner": partner,
            "club": Club.objects.get(person=person).pk,
            "series": season.uid,
            "one": 1,
            "entry": 0,
            "receipt": SignUp.objects.create(
                tournament=evening.tournament, first="Weli", contact=CONTACT
            ).receipt,
            "code": self.teams[0].code,
            "match": disputed.key,
            "deduction": layout.deductions[0].pk,
            "prize": layout.prizes[0].pk,
            "decider": layout.stages[0].deciders[-1].pk,
            "helper": self.helper.pk,
            "ruleset": ruleset,
            "ruleset_key": f"club-{ruleset}",
            "uid": evening.tournament.uid,
            "snapshot": own_shelf(organiser.organiser_identity.uid, evening.tournament.uid)
            .snapshots()[0]
            .path.name,
            "upload": uploads.keep(organiser.pk, BytesIO(export.everything())),
            "invitation": list(invitations.open_codes(organiser).values())[-1],
            "user": newcomer.pk,
            "link": logins.password_path(newcomer).split("/")[-2],
            "language": "de",
            **{word: word for word in ("xlsx", "host", "sheets", "html")},
        }

    def url(self, name):
        return reverse(name, args=[self.values[key] for key in ADDRESSES[name][1]])

    def pages(self, desk):
        """Name to address of everything that opens as a page."""
        found = {name: desk.get(self.url(name)) for name in ADDRESSES if name != "document"}
        return {
            name: self.url(name)
            for name, response in found.items()
            if response.status_code == 200 and response.getvalue().lstrip().startswith(b"<!DOCTYPE html>")
        }
