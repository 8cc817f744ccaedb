"""Anything that can happen on an evening, done to the program and noted in the model."""

from copy import deepcopy
from io import BytesIO

from tests.evening import BY, Evening
from tests.faults import told
from tests.faults.model import BOTH_ABSENT, FIRST_ABSENT, SECOND_ABSENT, Model, Sheet, filled, is_whole
from watten_turnier.backups import export, file, restore
from watten_turnier.core.games import Game, walkover
from watten_turnier.core.results import CARDS
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import (
    by_hand,
    door,
    draws,
    late_changes,
    results,
    rules,
    rulings,
    teams,
    tickets,
    tournaments,
)
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.queries import offers, progress
from watten_turnier.tournaments.rows import TeamRow

SCORES = [(15, 9), (9, 15), (15, 9), (9, 15), (16, 0), (13, 17)]  # few, so that ties are common
WALKOVERS = {FIRST_ABSENT: walkover(0), SECOND_ABSENT: walkover(1), BOTH_ABSENT: walkover(0, 1)}
STEPS = (
    *("draw", "enter", "enter_round") * 4,
    *("enter_part", "correct", "correct", "void", "report", "report", "answer", "accept"),
    *("withdraw", "no_show", "add_late", "reinstate", "reinstate", "disqualify", "deduct", "remove"),
    *(
        "draft",
        "take_back",
        "swap",
        "back_up",
        "restore",
        "stand_in",
        "reshape",
        "settle",
        "edit",
        "pay",
        "sell",
    ),
)


def as_games(games):
    return tuple(WALKOVERS.get(game) or Game(game) for game in games)


class Walk(Evening):
    """Each step takes a random generator. One that finds nothing to work on does nothing."""

    def __init__(self, team_count, **shape):
        super().__init__(team_count, **shape)
        self.model, self.saved = Model(), None

    def do(self, action, /, *args, **kwargs):
        """Every change is one that the desk could have been told of, and many can be undone."""
        with changing(self.tournament, BY, undoable=action in told.UNDOABLE) as change:
            answer = action(change, *args, **kwargs)
        if action not in (results.report, results.answer):  # these come from the tables
            told.check_told(change, entered=args[:1] if action is results.decide else ())
        if action in told.UNDOABLE:
            told.check_undo(change)
        return answer

    def edit(self, rng):
        row = TeamRow((f"Anders {rng.randrange(9)}", "Genannt"), club=rng.choice(["", "Au"]))
        self.do(teams.edit_team, self._team(rng), row)

    def pay(self, rng):
        self.do(door.set_paid, self._team(rng), paid=rng.random() < 0.7)

    def draw(self, rng):
        if draft := self.state.draft:
            self.do(draws.publish, draft.number)
        else:
            self.do(draws.draw, seed=rng.randrange(1000), publish=True)

    def draft(self, rng):
        self.do(draws.draw, seed=rng.randrange(1000))

    def take_back(self, rng):
        self.do(draws.take_back, len(self.state.rounds))

    def swap(self, rng):
        pair = self._team(rng), self._team(rng)
        self.do(by_hand.swap, len(self.state.rounds) - rng.getrandbits(1), pair)

    def enter(self, rng):
        for match in self._one(rng, lambda match: not match.is_final):
            self.decide(match, self._invented(rng, match, unplayed=True))

    def enter_round(self, rng):
        waiting = self.state.unsettled
        for match in waiting:
            if match.round is waiting[0].round:
                self.decide(match, self._invented(rng, match))

    def enter_part(self, rng):
        for match in self._one(rng, lambda match: match.is_out):
            self.decide(match, (rng.choice(SCORES),))

    def correct(self, rng):
        for match in self._one(rng, lambda match: match.is_final):
            self.decide(match, self._invented(rng, match, unplayed=True))

    def void(self, rng):
        for match in self._one(rng, lambda match: match.has_result):
            self.decide(match, ())

    def decide(self, match, games):
        self.do(results.decide, match.id, as_games(games), seen=match.result.number)
        sheet = self.model.sheets[match.code]
        if not (match.is_final and sheet.games == games):
            self.model.sheets[match.code] = Sheet(games)

    def report(self, rng):
        for match in self._one(rng, lambda match: not match.is_final):
            sheet, card = self.model.sheets[match.code], rng.choice(CARDS)
            games = self._invented(rng, match, sheet.desk)
            seen = {"seen": match.result.number, "token": new_token()}
            self.do(results.report, match.id, card, as_games(games), **seen)
            sheet.claims[card] = games

    def answer(self, rng):
        for match in self._one(rng, lambda match: match.is_reported):
            sheet, card, agrees = self.model.sheets[match.code], rng.choice(CARDS), rng.random() < 0.5
            seen = {"seen": match.result.number, "token": new_token()}
            self.do(results.answer, match.id, card, agrees=agrees, shown=match.games, **seen)
            sheet.claims[card] = sheet.games if agrees else ()

    def accept(self, rng):
        reported = [match for match in self.state.unsettled if match.is_reported]
        self.do(results.accept, {match.id: match.result.number for match in reported})
        self.model.sheets.update({m.code: Sheet(self.model.sheets[m.code].games) for m in reported})

    def withdraw(self, rng):
        self._leave(rng, late_changes.withdraw)

    def no_show(self, rng):
        self._leave(rng, late_changes.withdraw, no_show=True, pair_anew=rng.random() < 0.5)

    def disqualify(self, rng):
        self._leave(rng, rulings.disqualify, reason="Spicken")

    def _leave(self, rng, action, **options):
        """Where the program wrote anything, it must be walkovers against this team for the open games."""
        number, before = self._team(rng), self.state
        self.do(action, number, **options)
        for match in before.matches_of(before.teams[number]):
            after = self.state.matches.get(match.id)
            if after and after.result.number > match.result.number and self.model.is_out(match):
                absent = (FIRST_ABSENT, SECOND_ABSENT)[match.side_of(before.teams[number])]
                self.model.sheets[match.code] = Sheet(
                    filled(match, self.model.sheets[match.code].games, absent)
                )
            elif after and after.result.number > match.result.number:
                assert options["no_show"]
                assert all(game.absent for game in match.games)
                self.model.sheets[match.code] = Sheet(filled(match, (), BOTH_ABSENT))

    def reinstate(self, rng):
        gone = [team for team in self.state.teams.values() if not team.is_active]
        for team in rng.sample(gone, min(1, len(gone))):
            action = rulings.lift_disqualification if team.disqualified else late_changes.admit
            self.do(action, team.number)

    def add_late(self, rng):
        row = TeamRow(("Spät", "Dran"), tickets=rng.randint(1, 3))
        self.do(teams.add_teams, [row], start=rng.choice(offers.starts(self.state) or [offers.Start.NOW]))

    def stand_in(self, rng):
        self.do(door.add_stand_in, "Springer")

    def remove(self, rng):
        if len(self.state.teams) > 2:
            self.do(teams.remove_team, number := self._team(rng))
            del self.model.deducted[number]

    def deduct(self, rng):
        self.do(rulings.deduct, number := self._team(rng), 20, "Spicken")
        self.model.deducted[number] += 20

    def settle(self, rng):
        for tie in progress.tie_at_the_line(self.state)[:1]:
            level = tie.params["entrants"]
            self.do(rulings.settle_tie, self.state.stage.position, rng.sample(level, len(level)), "lot")

    def reshape(self, rng):
        change = rng.choice(["rounds", "games", "finals"])
        self.do(rules.change_rules, rulesets.shaped(self.state.rules, **{change: rng.randint(0, 4)}))

    def sell(self, rng):
        if not self.state.sells_tickets:
            return
        if (choice := rng.random()) < 0.4:
            self.do(tickets.close_sale)
        elif choice < 0.6:
            self.do(tournaments.update, tables=rng.randint(0, 3))
        else:
            self.do(tickets.set_tickets, {self._team(rng): rng.randint(1, 6)})

    def back_up(self, rng):
        self.saved = export.everything(), deepcopy(self.model)

    def restore(self, rng):
        if self.saved:
            (restored,) = restore.restore(file.read(BytesIO(self.saved[0])), BY)
            self.tournament, self.model = restored.after.tournament, deepcopy(self.saved[1])

    def _team(self, rng):
        return rng.choice(list(self.state.teams))

    def _one(self, rng, fits):
        matches = [match for match in self.state.published_matches if not match.is_bye and fits(match)]
        return rng.sample(matches, min(1, len(matches)))

    def _invented(self, rng, match, games=(), *, unplayed=False):
        choices = [*SCORES, *WALKOVERS] if unplayed and rng.random() < 0.3 else SCORES
        while not is_whole(match, games):
            games = (*games, rng.choice(choices))
        return games
