"""The settings of the measured server: the real ones, with the baselines' addresses and a probe.

The probe only acts on a request that asks for it, and such a request is never timed.
"""

import time
import tracemalloc

from django.db import connection

from watten_turnier.settings import *  # noqa: F403
from watten_turnier.settings import MIDDLEWARE as REAL_MIDDLEWARE

ROOT_URLCONF = "tests.benchmarks.baseline_pages"
MIDDLEWARE = ["tests.benchmarks.probe.probe", *REAL_MIDDLEWARE]


def probe(get_response):
    def middleware(request):
        if "HTTP_PROBE" not in request.META:
            return get_response(request)
        queries = []

        def count(execute, sql, *more):
            queries.append(len(sql))
            return execute(sql, *more)

        tracemalloc.start()
        with connection.execute_wrapper(count):
            response = get_response(request)
        response["Queries"], response["Peak-Bytes"] = len(queries), tracemalloc.get_traced_memory()[1]
        # Python 3.11 crashes if tracing stops while another thread waits to record an allocation.
        time.sleep(0.01)
        tracemalloc.stop()
        return response

    return middleware
