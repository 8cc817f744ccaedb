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
    from . import snapshots

    snapshots.at_milestone(tournament, reason)


def _after_results(tournament: Any, round_is_over: bool, **_: Any) -> None:
    """Any other change the worker finds by itself, whichever process has made it."""
    if round_is_over:
        _at_milestone(tournament, "round")
