"""Lets the backups hear of changes. They are only loaded with the first, which keeps the start quick."""

from typing import Any

from django.apps import AppConfig

from watten_turnier.tournaments import signals


class BackupsConfig(AppConfig):
    name = "watten_turnier.backups"

    def ready(self) -> None:
        signals.milestone.connect(_at_milestone)
        signals.results_stored.connect(_after_results)


def _at_milestone(tournament: Any, reason: str, **_: Any) -> None:
    from .snapshots import snapshot

    snapshot(tournament, reason)


def _after_results(tournament: Any, round_is_over: bool, **_: Any) -> None:
    from .snapshots import after_result

    after_result(tournament, round_is_over=round_is_over)
