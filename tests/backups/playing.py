"""Plays beside a running server, whose worker then has to find the changes by itself.

Run it with a tournament's short name and what to do. It prints what the tournament is like then.
"""

import json
import sys

import django


def main(slug, step):
    from tests.evening import Evening
    from watten_turnier.tournaments import state

    evening = Evening.__new__(Evening)
    evening.tournament = state.find(slug).tournament
    if step == "into-round-two":
        evening.play(until=1).draw()
    if step != "look":
        evening.enter(next(one for one in evening.matches(2) if not one.has_result), "15:4", "15:2", "9:15")
    now = evening.state
    seen = {
        "figures": evening.figures(),
        "codes": sorted(each.code for each in (*now.teams.values(), *now.matches.values())),
        "names": [str(team) for team in now.teams.values()],
    }
    print(json.dumps([now.revision, seen]))


if __name__ == "__main__":
    django.setup()
    main(*sys.argv[1:])
