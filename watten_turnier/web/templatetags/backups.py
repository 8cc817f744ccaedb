"""Lets every desk page say when snapshots are failing."""

from django import template

from watten_turnier.tournaments.backups import background

register = template.Library()
register.simple_tag(background.warnings, name="backup_warnings")
