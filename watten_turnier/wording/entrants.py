"""What those who take part are called: teams, or players where each enters alone."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from watten_turnier.tournaments.state import State

# A text about teams, and what takes its place where each enters alone.
SINGLY = (
    (gettext_lazy("Remove the team"), gettext_lazy("Remove the player")),
    (
        gettext_lazy("The team withdraws or does not come"),
        gettext_lazy("The player withdraws or does not come"),
    ),
    (gettext_lazy("Let the team play"), gettext_lazy("Let the player play")),
    (gettext_lazy("All teams"), gettext_lazy("All players")),
    (gettext_lazy("Invited teams"), gettext_lazy("Invited players")),
    (gettext_lazy("Edit the team"), gettext_lazy("Edit the player")),
    (gettext_lazy("Enter the teams"), gettext_lazy("Enter the players")),
    (gettext_lazy("Enter teams"), gettext_lazy("Enter players")),
    (gettext_lazy("Team list"), gettext_lazy("Player list")),
    (gettext_lazy("Blank team list"), gettext_lazy("Blank player list")),
    (gettext_lazy("Team cards"), gettext_lazy("Player cards")),
    (gettext_lazy("Team card"), gettext_lazy("Player card")),
    (
        gettext_lazy("Each team's table, by start number."),
        gettext_lazy("Each player's table, by start number."),
    ),
    (
        gettext_lazy("With its card a team finds its table and reports from a phone."),
        gettext_lazy("With their card players find their table and report from a phone."),
    ),
    (
        gettext_lazy("The result list. The workbook also holds all results and teams."),
        gettext_lazy("The result list. The workbook also holds all results and players."),
    ),
    (
        gettext_lazy("Lists and cards appear here as soon as there are teams."),
        gettext_lazy("Lists and cards appear here as soon as there are players."),
    ),
    (
        gettext_lazy("No teams yet. Type the names and press Enter, or import a list that you already have."),
        gettext_lazy(
            "No players yet. Type the names and press Enter, or import a list that you already have."
        ),
    ),
)


def for_entrants(text: object, state: State) -> str:
    if state.team_size == 1:
        return next((str(alone) for of_teams, alone in SINGLY if str(of_teams) == str(text)), str(text))
    return str(text)


def team_word(state: State) -> str:
    return _("Player") if state.team_size == 1 else _("Team")


def teams_word(state: State) -> str:
    return pgettext("several", "Players") if state.team_size == 1 else _("Teams")
