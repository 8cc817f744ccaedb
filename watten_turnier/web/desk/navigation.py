"""Where each of a tournament's pages stands: under which tab, and in which part of the evening."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from watten_turnier.wording.entrants import teams_word

from .access import DeskRequest

# Pages that no link in the frame names, by how their address begins, and the link that stands for them.
FILED_UNDER = {"cash/": "teams", "ties/": "ceremony", "log/": "more", "privacy/": "more"}


class Link(NamedTuple):
    label: str
    url: str
    hint: str = ""


class Group(NamedTuple):
    title: str
    links: list[Link]
    is_current: bool = False


class Frame(NamedTuple):
    tabs: list[Group]
    open_link: Link


def frame(request: DeskRequest) -> Frame:
    """A tab leads to its first page. Where it has several, they stand in a second row."""
    links = _links(request)
    tabs = {
        _("Overview"): "overview",
        teams_word(request.state): "teams",
        _("Draw"): "draws",
        _("Results"): "results",
        _("Standings"): "standings ceremony",
        _("Print"): "printing",
        _("Hall"): "screen hall-check cards",
        _("Settings"): "settings shape rules prizes logo more",
    }
    groups = {title: _among(links, names) for title, names in tabs.items()}
    home = links["overview"]
    leading_here = {link.url: link for group in groups.values() for link in group}
    leading_here |= {home.url + start: links.get(name, home) for start, name in FILED_UNDER.items()}
    open_link = leading_here[max(filter(request.path.startswith, leading_here), key=len, default=home.url)]
    return Frame(
        [Group(title, group, open_link in group) for title, group in groups.items() if group], open_link
    )


def phases(request: DeskRequest) -> list[Group]:
    """What is to be done beside the rounds."""
    links, state = _links(request), request.state
    is_over = state.is_final or state.tournament.locked
    has_begun = bool(state.rounds) or is_over
    return [
        Group(title, _among(links, names), is_current)
        for title, names, is_current in (
            (_("Beforehand"), "guide invite sign-ups shape rules prizes backups", not has_begun),
            (_("On the evening"), "door screen hall-check helpers cards", has_begun and not is_over),
            (_("Afterwards"), "ceremony cash copy-tournament privacy", is_over),
        )
    ]


def _among(links: dict[str, Link], names: str) -> list[Link]:
    return [links[name] for name in names.split() if name in links]


def _links(request: DeskRequest) -> dict[str, Link]:
    """Those that this person can use now."""
    state = request.state
    tournament, links = state.tournament, {}

    def add(name: str, label: str, hint: str = "", url: str = "") -> None:
        links[name] = Link(label, url or reverse(name, args=[tournament.slug]), hint)

    add("overview", _("Overview"))
    add("teams", teams_word(state))
    add("draws", _("Draw"))
    add("results", _("Results"))
    add("printing", _("Print"))
    if request.sees_standings:
        add("standings", _("Standings"))
    if not request.is_organiser:
        return links

    if not tournament.locked:
        first_step = reverse("guide", args=[tournament.slug, "host"])
        add("guide", _("Prepare the tournament"), _("Times, host, fee, phones"), first_step)
        add("invite", pgettext("the guests", "Invite"), _("Invitation, WhatsApp, Gemeinde"))
        add("settings", _("Tournament"))
        add("shape", _("Format"), _("Who meets whom, and for how long"))
        add("prizes", _("Prizes"), _("Money and goods, and their donors"))
        add("logo", _("Club logo"))
    if tournament.takes_sign_ups:
        add("sign-ups", _("Sign-ups by phone"))
    add("rules", _("Ruleset"), _("Target, penalties, points, house rules"))
    add("backups", _("Backups"), _("A copy on a USB stick"), reverse("backups"))
    add("more", _("Data"))

    add("door", _("Door list"), _("Who has come and who has paid"))
    add("screen", _("Projector"), _("Announcement, clock, holding back the standings"))
    if tournament.uses_phones:
        add("hall-check", _("Phones and Wi-Fi"), _("Let the tables report their own results"))
    add("helpers", _("Helpers"), _("At a second laptop"), reverse("helpers"))
    if state.rules.cards.deck != "none":
        aid = reverse("cards", query={"tournament": tournament.slug})
        add("cards", _("Which card wins?"), _("An aid for the referee"), aid)

    add("ceremony", _("Ceremony"), _("Prizes, ties, certificates, a text for the paper"))
    add("cash", _("Accounts"), _("Entry fees, donations, costs and prize money"))
    add("copy-tournament", _("Copy as a new tournament"), _("As a start for next year"))
    add("privacy", _("Erase personal data"), _("Contact details or all names"))
    return links
