"""What djlint leaves unchecked."""

import re

from watten_turnier import paths

LONGEST = 110
# Django reads a tag only within one line, so an attribute's text cannot be broken.
ONE_TEXT = re.compile(r"""[\w-]+="\{% translate '[^']*' %\}">?""")


def test_no_line_is_too_long_unless_it_is_one_text():
    too_long = [
        f"{path.relative_to(paths.TEMPLATES)}:{number}"
        for path in sorted(paths.TEMPLATES.rglob("*.html"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > LONGEST and not ONE_TEXT.fullmatch(line.strip())
    ]
    assert not too_long
