"""Simulated nights of tickets, measured against the shortest that they could be."""

import argparse
from collections import Counter
from heapq import heappop, heappush
from random import Random
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Entrant, Field
from watten_turnier.core.ruleset import StageRules

SHORTEST_GAME, LONGEST_GAME = 15, 35
LAST_LEVELS = 5
# How keen a team is to buy another ticket.
APPETITES = {"alike": lambda rng: 1, "uneven": lambda rng: rng.uniform(1, 4)}


class Night(NamedTuple):
    minutes: float
    bound: float
    unplayed: int  # tickets that went up because only their own team's were left
    draw_seconds: float


def night(seed, appetite, tickets=512, teams=60, tables=25):
    rng = Random(seed)
    numbers = range(1, teams + 1)
    owners = sorted([*numbers, *rng.choices(numbers, [appetite(rng) for _ in numbers], k=tickets - teams)])
    entrants = tuple(Entrant(ticket, team) for ticket, team in enumerate(owners))
    stage = StageRules(format="tickets", games=1)
    history, running, draw_times = [], [], []
    by_team, by_level = Counter(), Counter()
    now = 0
    while True:
        started = process_time()
        drawn = FORMATS["tickets"].draw(Field(stage, entrants, tuple(history), tables), rng)
        draw_times.append(process_time() - started)
        for pairing in drawn.pairings:
            if not pairing.done:
                minutes = rng.uniform(SHORTEST_GAME, LONGEST_GAME)
                heappush(running, (now + minutes, len(history)))
                by_level[pairing.round] += minutes
                by_team.update({owners[ticket]: minutes for ticket in pairing.seated})
            history.append(pairing)
        if not running:
            break
        now, at = heappop(running)
        history[at] = history[at]._replace(done=True, winner=rng.choice(history[at].seated))
    top = max(pairing.round for pairing in history)
    early = sum(minutes for level, minutes in by_level.items() if level <= top - LAST_LEVELS)
    bound = max(*by_team.values(), early / tables + LAST_LEVELS * (SHORTEST_GAME + LONGEST_GAME) / 2)
    unplayed = sum(pairing.second is None and pairing.round > 1 for pairing in history)
    return Night(now, bound, unplayed, median(draw_times))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first night")
    options = parser.parse_args()
    for name, appetite in APPETITES.items():
        nights = [night(options.seed + later, appetite) for later in range(options.nights)]
        ratios = [each.minutes / each.bound for each in nights]
        print(
            f"{name}: {mean(each.minutes for each in nights):.0f} min, "
            f"bound {mean(each.bound for each in nights):.0f} min, "
            f"ratio {mean(ratios):.3f} (worst {max(ratios):.3f}), "
            f"{mean(each.unplayed for each in nights):.2f} tickets a night up unplayed, "
            f"{1000 * median(each.draw_seconds for each in nights):.1f} ms a draw"
        )


if __name__ == "__main__":
    main()
