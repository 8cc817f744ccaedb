"""For the warning about printed codes, which every desk page carries."""

from django import template

from watten_turnier.tournaments import addresses

register = template.Library()
register.filter("out_of_date_addresses", addresses.out_of_date)
