"""An example of each objection that the rules raise. tests/wording checks that each makes a sentence."""

AT_A_HAND = {"score": (12, 0), "what": 4}
AT_AN_OFFENCE = {"score": (12, 0), "what": "gespannt-bid"}
AT_THE_END = {"score": (15, 1), "target": 15}

EXAMPLES = {
    # slate
    "unreadable-entry": {"text": "c2"},
    "game-is-over": AT_A_HAND,
    "not-gespannt": AT_AN_OFFENCE,
    "not-in-ruleset": AT_AN_OFFENCE,
    "no-such-hand": AT_A_HAND | {"values": (2, 3)},
    "hand-while-gespannt": AT_A_HAND | {"most": 3},
    "hand-is-overbid": AT_A_HAND | {"most": 3},
    "hand-above-target": AT_A_HAND | {"most": 3},
    "slate-too-long": {"most": 200},
    "unreadable-for-three": {"text": "d2"},
    "not-a-side": {"text": "b2", "score": (0, 0, 0), "lone": "a", "pair": "bc"},
    # games
    "negative-score": AT_THE_END,
    "both-at-target": AT_THE_END,
    "nobody-at-target": AT_THE_END,
    "finished-before-clock": AT_THE_END,
    "level-at-clock": AT_THE_END,
    "score-too-high": AT_THE_END | {"most": 17},
    "no-such-score": AT_THE_END | {"points": 1},
    "unreachable-score": AT_THE_END,
    "nobody-absent": {},
    "not-a-penalty": {"text": "a2"},
    "too-many-penalties": {"most": 8},
    "penalties-do-not-fit": {"score": (15, 2)},
    "no-comeback": {"score": (15, 11)},
    "only-the-winner": {},
    # matches and results
    "too-many-games": {"most": 3},
    "already-decided": {"game": 3},
    "begun-after-all": {},
    "not-begun-too-early": {"game": 1},
    "needs-a-winner": {"game": 3},
    "already-final": {},
    "nothing-to-confirm": {},
    "own-report": {},
    # cards and tricks
    "no-cards": {},
    "unknown-card": {"text": "pik-10"},
    "unknown-rank": {"text": "11", "choices": "ass, koenig"},
    "unknown-suit": {"text": "pik", "choices": "eichel, gras"},
    "six-is-no-schlag": {},
    "card-not-in-deck": {"card": "weli"},
    "card-twice": {"card": "gras-7"},
    "trick-size": {"most": 4},
    "laid-size": {"most": 3},
    "hand-size": {"most": 5},
}
