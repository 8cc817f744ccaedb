"""A change in the making: what an action reads from and writes its log to."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from .. import signals
from ..codes import new_token
from ..models import LogEntry, ResultEvent, SignUp, Tournament
from ..queries.consequences import Consequences
from ..state import State, Writes, current
from .happenings import Happening
from .journal import Journal

_WRITE = re.compile(r'(?P<verb>INSERT INTO|UPDATE|DELETE FROM) "?(?P<table>\w+)(?P<with_id>" \("id")?')
# A state takes in changes to these without reading the whole tournament again.
_QUICK_TO_READ = {model._meta.db_table for model in (Tournament, ResultEvent, LogEntry, SignUp)}


class Change:
    def __init__(self, before: State, by: str, journal: Journal | None = None) -> None:
        self.before, self.by = before, by
        self.tournament = before.tournament
        self.journal = journal
        self.settled = before  # the format follows up on what has happened since
        self.entries: list[LogEntry] = []
        self.is_written = False
        self.is_deletion = False  # of the whole tournament, which leaves no state
        self._state = before
        self._milestones: set[str] = set()
        self._unread = Writes(before.layout)  # since `_state` was read

    @property
    def state(self) -> State:
        """The tournament with all that has been written so far."""
        if self._unread.touched:
            renewed = ["revision"] if self._unread.touched <= _QUICK_TO_READ else ["revision", "layout"]
            self.update(**{token: new_token() for token in renewed})
            self._state = current(self.tournament, self._unread)
            self._unread = Writes(self._state.layout)
        return self._state

    @cached_property
    def consequences(self) -> Consequences:
        """Once the change is complete."""
        return Consequences(self.before, self._state)

    def update(self, **columns: Any) -> None:
        """Writes to the tournament's own row."""
        Tournament.objects.filter(pk=self.tournament.pk).update(**columns)

    def log(self, what: Happening, *, by: str = "", **params: Any) -> None:
        self.entries.append(LogEntry(tournament=self.tournament, by=by or self.by, what=what, params=params))

    def milestone(self, reason: str) -> None:
        """The present state is one to come back to."""
        if reason not in self._milestones:
            self._milestones.add(reason)
            signals.milestone.send(Change, tournament=self.state.tournament, reason=reason)

    def watch(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        """Sees every statement, so that no action has to say what it has written."""
        if write := _WRITE.match(sql):
            self.is_written = True
            self._unread.touched.add(write["table"])
            only_adds = write["verb"] == "INSERT INTO" and not write["with_id"]  # an undo brings old ids back
            if not only_adds:
                self._unread.altered.add(write["table"])
            if self.journal:
                self.journal.before_writing(write["table"], only_adds=only_adds)
        return execute(sql, *arguments)
