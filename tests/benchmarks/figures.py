"""What is measured, and how."""

from statistics import median
from typing import NamedTuple

PROBE = {"Probe": "1"}
MB = 1024 * 1024


class Figure(NamedTuple):
    ms: float
    queries: int | None = None
    megabytes: float | None = None
    remark: str = ""


def sample(request, times=5, before=lambda: None):
    """The median time of `request(headers)`. One more run counts queries and traces memory."""

    def once(headers):
        before()
        return request(headers)

    ms = median(once({}).ms for _ in range(times))
    probed = once(PROBE).headers
    return Figure(ms, int(probed["Queries"]), int(probed["Peak-Bytes"]) / MB)
