"""Why an action or a ruleset is refused."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "altered-meanwhile": _("Somebody else has just changed this to “%(value)s”. Save again to replace it."),
    "cannot-undo": _("This change has been undone already, or cannot be undone."),
    "sent-twice": _("That was sent twice. It has been done once."),
    "sign-up-answered": _("This sign-up has been answered already."),
    "sign-up-closed": _("Signing up by phone is closed. Please ask the organiser."),
    "sign-ups-of-a-phone": _(
        "%(most)s sign-ups from this phone are still waiting. Please wait for their answer first."
    ),
    "too-many-sign-ups": _(
        "Very many sign-ups are waiting just now. Please try again later, or ask the organiser."
    ),
    "team-is-gone": _("This team has been deleted in the meantime. Nothing was changed."),
    "undo-built-upon": _(
        "That cannot be undone: no. %(teams)s has since been drawn, or has other entries. Undo those first."
    ),
    "undo-changed-since": _(
        "That cannot be undone: no. %(teams)s has been changed again since. Undo the later change first."
    ),
    "undo-number-taken": _(
        "That cannot be undone: another team now has the former start number of no. %(teams)s."
    ),
    "undo-other-result": _(
        "That cannot be undone: the result of %(round)s, table %(table)s has changed again since."
    ),
    "undo-too-late": _(
        "That cannot be undone: a later change builds on it, such as a payment or a draw. Undo that first."
    ),
    "already-drawn": _("%(round)s has already been drawn."),
    "bad-slug": _("A short name has up to 60 letters without umlauts, digits or hyphens."),
    "cash-entry-is-gone": _("This entry is no longer in the cash book."),
    "refund-too-high": _("That is more than no. %(team)s has paid."),
    "ceremony-too-early": _("The ceremony can begin once all results are final."),
    "decider-sent-on": _("This decider sent a team on. Take back the next stage's draw first."),
    "drawn-anew": _("%(round)s has been drawn anew in the meantime."),
    "finals-out-of-range": _("Finals take 2 to %(most)s teams; 0 means none."),
    "game-lacking": _("It would lack a game."),
    "games-out-of-range": _("A match has 1 to %(most)s games."),
    "games-read-differently": _("Its games would read differently."),
    "hat-missing": _("Missing: no. %(teams)s."),
    "hat-repeats": _("Named twice: no. %(teams)s."),
    "hat-strangers": _("Not playing: no. %(teams)s."),
    "later-match-played": _("The winner cannot change: table %(table)s of %(round)s already has a result."),
    "levels-played-without": _(
        "The winner cannot change: the higher levels have been played without this ticket."
    ),
    "lock-too-early": _("The tournament can be finished once all results are final."),
    "locked": _("The tournament is finished and locked. Reopen it to change anything."),
    "loser-meets-winner": _("No. %(team)s lost in %(round)s and cannot meet a winner."),
    "match-is-gone": _("This match is no longer on the pairings."),
    "more-rounds-drawn": _("%(count)s rounds have already been drawn."),
    "name-too-long": _("A name can have at most %(most)s characters."),
    "nameless-team": _("A team needs at least one name."),
    "no-drawing-ahead": _("In this format each round depends on the results before it."),
    "no-finals-after": _("This format stands alone or ends in its own final, and takes no other."),
    "no-free-seat": _("No. %(team)s has another match in %(round)s, or does not play in it."),
    "no-hat": _("In this format the pairings cannot be drawn from a hat."),
    "no-picture": _("This file is no picture that can be read. Use a PNG or JPEG file."),
    "no-reason": _("Please give a reason."),
    "no-such-format": _("There is no format “%(name)s”. The choices are: %(names)s."),
    "no-such-ruleset": _("“%(name)s” is neither a readable file nor one of the rulesets %(names)s."),
    "no-such-team": _("There is no team with start number %(team)s."),
    "no-swap": _("In this round the pairings follow from the format and cannot be changed."),
    "not-drawn": _("%(round)s has not been drawn."),
    "nothing-to-draw": _("No match can be drawn at the moment."),
    "number-out-of-range": _("Start numbers go from 1 to %(most)s."),
    "number-taken": _("Start number %(number)s belongs to %(team)s."),
    "numbers-after-draw": _("Start numbers can only be drawn before the first round."),
    "other-result-stored": _("Another result is stored for this match. Correct it at the desk."),
    "picture-too-large": _("The picture is larger than %(size)s MB."),
    "places-not-distinct": _("Give each of the level teams a place of its own."),
    "prize-is-gone": _("This prize has been removed in the meantime."),
    "prize-tie-open": _("A tie at a prize place must be settled first."),
    "result-impossible": _("%(round)s, table %(table)s would become impossible. %(because)s"),
    "round-missing": _("%(round)s is missing."),
    "round-not-added": _("%(round)s cannot be added. %(because)s"),
    "rounds-out-of-range": _("A tournament has 1 to %(most)s rounds."),
    "ruleset-line-not-toml": _("Line %(number)s of the ruleset is not valid TOML."),
    "ruleset-not-toml": _("The ruleset is not valid TOML. Check its quotes and brackets."),
    "ruleset-not-utf8": _("A ruleset must be a text file saved as UTF-8."),
    "ruleset-too-large": _("This file is too large to be a ruleset."),
    "sale-is-closed": _("The ticket sale is closed."),
    "same-table": _("Name two teams from different tables."),
    "side-is-one": _("Write a single start number for each side, and a row for each bye."),
    "side-is-two": _("Partners change here, so write each side as two start numbers, such as 3+17."),
    "slug-taken": _("A tournament called %(slug)s already exists."),
    "stage-is-drawn": _("The format of a stage cannot change once it has been drawn."),
    "table-taken": _("Table %(table)s is already taken."),
    "take-back-first": _("Take back %(round)s first."),
    "team-in-play": _("This team is already in play. Let it withdraw instead."),
    "team-not-playing": _("No team with start number %(team)s is playing."),
    "tickets-in-use": _("No. %(team)s cannot give back that many tickets."),
    "tie-is-gone": _("This tie no longer exists."),
    "too-late-to-join": _("It is too late for another team to join."),
    "too-many-pixels": _("The picture has more than %(count)s million pixels."),
    "too-many-prizes": _("A tournament takes at most %(most)s prizes."),
    "too-many-teams": _("A tournament takes at most %(most)s teams or tickets."),
    "tournament-is-gone": _("The tournament has just been restored or deleted. Nothing was changed."),
    "walkover-from-table": _("Only the desk can enter a walkover."),
    "wrong-name": _("That is not the tournament's name. Nothing was deleted."),
}
