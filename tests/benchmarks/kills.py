"""Kills the server while the desk enters results and draws rounds: python -m tests.benchmarks.kills

After each kill the database file is read without the program. Needs POSIX signals and pgrep.
"""

import argparse
import os
import re
import signal
import sqlite3
import subprocess
import tempfile
import threading
from collections import Counter
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path
from random import Random

from tests.cli.processes import command, finish, serving
from tests.faults.desk import Desk

TEAMS, ROUNDS = 21, 100
LONGEST_LIFE = 0.5  # seconds from the first answer
OWN_ROUNDS = """
    SELECT r.* FROM tournaments_round r JOIN tournaments_stage s ON s.id = r.stage_id
    JOIN tournaments_tournament t ON t.id = s.tournament_id WHERE t.slug = ?
"""
ON_SIDE = """
    SELECT e.number FROM tournaments_seat JOIN tournaments_entrant e ON e.id = entrant_id
    WHERE match_id = m.id AND side =
"""
OPEN_MATCHES = f"""
    SELECT m.id, r.position || '-' || ({ON_SIDE} 0) || '-' || ({ON_SIDE} 1)
    FROM tournaments_match m JOIN ({OWN_ROUNDS}) r ON r.id = m.round_id
    WHERE r.published AND m."table" AND m.id NOT IN (SELECT match_id FROM tournaments_resultevent)
"""
ROUND_SIZES = """
    SELECT (SELECT count(*) FROM tournaments_match WHERE round_id = r.id),
           (SELECT count(*) FROM tournaments_seat WHERE round_id = r.id) FROM tournaments_round r
"""


class Trial:
    def __init__(self, data_dir, seed):
        self.data_dir, self.rng, self.desk = data_dir, Random(seed), Desk()
        self.results, self.rounds = {}, set()  # as acknowledged
        self.interrupted, self.doing = Counter(), ""
        self.evenings = 0
        self.begin_evening()

    def begin_evening(self):
        self.evenings += 1
        self.slug = f"abend-{self.evenings}"
        shape = f"--teams {TEAMS} --rounds {ROUNDS} --games 1 --until 0".split()
        command(self.data_dir, "demo", self.slug, *shape).check_returncode()

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.data_dir / "watten.sqlite3")) as database:
            return database.execute(sql, values).fetchall()

    def live_and_die(self):
        if len(self.query(OWN_ROUNDS, self.slug)) > ROUNDS // 2:
            self.begin_evening()
        with serving(self.data_dir) as server:
            self.desk.sit_down(server)
            self.work()
            workers = subprocess.check_output(["pgrep", "-P", str(server.pid)]).split()
            pids = [*map(int, workers), server.pid]
            killer = threading.Timer(self.rng.uniform(0, LONGEST_LIFE), self.kill, pids)
            killer.start()
            with suppress(ConnectionError, HTTPException):
                while True:
                    self.work()
            killer.join()
            assert finish(server).returncode == -signal.SIGKILL

    def kill(self, *pids):
        self.interrupted[self.doing] += 1
        for pid in pids:
            os.kill(pid, signal.SIGKILL)

    def work(self):
        """Enters the round's open results, or else draws the next one."""
        matches = self.query(OPEN_MATCHES, self.slug)
        for match, key in matches:
            lost = self.rng.randint(2, 14)
            self.post("result", f"results/{key}/", seen=0, g1_0=15, g1_1=lost)
            self.results[match] = f"15:{lost}"
        if not matches:
            number = len(self.published()) + 1
            for step in ("draw", "publish"):
                self.post(step, f"draw/{number}/{step}/")
            self.rounds.add((self.slug, number))

    def post(self, doing, path, **fields):
        self.doing = doing
        assert self.desk.post(f"/desk/{self.slug}/{path}", **fields).status == 302
        self.doing = "nothing"

    def published(self, slug=None):
        return self.query(f"SELECT position FROM ({OWN_ROUNDS}) WHERE published", slug or self.slug)

    def check(self):
        assert self.query("PRAGMA integrity_check") == [("ok",)]
        stored = dict(self.query("SELECT match_id, games FROM tournaments_resultevent"))
        assert {
            match: re.match(r"[\d:]*", stored.get(match, ""))[0] for match in self.results
        } == self.results
        slugs = {slug for slug, _ in self.rounds}
        assert self.rounds <= {(slug, number) for slug in slugs for (number,) in self.published(slug)}
        sizes = self.query(ROUND_SIZES)
        assert set(sizes) == {((TEAMS + 1) // 2, TEAMS)}
        logged = dict(self.query("SELECT what, count(*) FROM tournaments_logentry GROUP BY what"))
        assert (logged["round-drawn"], logged.get("result-decide", 0)) == (len(sizes), len(stored))


def run(data_dir, kills, seed=1):
    trial = Trial(data_dir, seed)
    for _ in range(kills):
        trial.live_and_die()
        trial.check()
    return trial


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as folder:
        done = run(Path(folder), **vars(parser.parse_args()))
    print(f"{done.interrupted.total()} kills, during: {dict(done.interrupted)}")
    print(f"All {len(done.results)} acknowledged results and {len(done.rounds)} draws are stored, and whole.")
