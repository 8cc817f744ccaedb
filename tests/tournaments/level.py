"""Evenings that end in a tie."""

from tests.evening import Evening


def level_evening(losing_scores=(2, 5, 9, 9), **shape):
    """One game a table. Equal losing scores leave two winners level, and two losers."""
    evening = Evening(2 * len(losing_scores), rounds=1, games=1, **shape).draw()
    for match, score in zip(evening.matches(), losing_scores, strict=True):
        evening.enter(match, f"15:{score}")
    return evening
