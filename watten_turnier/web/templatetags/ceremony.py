"""Prizes in the templates."""

from django import template

from watten_turnier.tournaments.sentences import prizes

register = template.Library()
register.filter("prize_title", prizes.title)
register.filter("prize_worth", prizes.worth)
