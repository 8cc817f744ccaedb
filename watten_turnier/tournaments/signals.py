"""What the floors above may want to know about a change. Each signal comes with the `tournament`."""

from django.dispatch import Signal

# Inside the transaction, at a moment worth coming back to. Its `reason` is "draw" or "deletion" just
# before one, and "round" once the tournament is locked or reopened. A receiver may refuse.
milestone = Signal()
# Inside the transaction, with `round_is_over`.
results_stored = Signal()
