from threading import Event

import pytest
from django.urls import reverse

from tests.evening import Evening
from watten_turnier.documents import pdf
from watten_turnier.web import printing_ahead
from watten_turnier.web.downloads import desk_jobs


@pytest.fixture
def made(monkeypatch):
    """The pages that have become PDFs, once the queue is empty."""
    pages, serving = [], Event()
    serving.set()
    monkeypatch.setattr(printing_ahead, "_is_serving", serving)
    monkeypatch.setattr(pdf, "convert", lambda page: pages.append(page) or b"%PDF")
    return lambda: desk_jobs._thread.submit(pages.copy).result()


def test_the_buttons_of_a_published_round_find_their_pdfs_made(desk, made):
    Evening(6)
    desk.post(reverse("draw", args=["abend", 1]))
    assert made() == []
    desk.post(reverse("publish", args=["abend", 1]))
    ahead = made()
    assert len(ahead) == 2
    for name in printing_ahead.OF_A_NEW_ROUND:
        answer = desk.get(reverse("document", args=["abend", name, "pdf"], query={"round": 1}))
        assert answer.content == b"%PDF"
    assert made() == ahead


def test_the_emergency_pack_does_not_wait_for_single_rounds(desk, made):
    evening = Evening(6, rounds=3)
    desk.post(reverse("draw-pack", args=["abend"]))
    assert (len(evening.state.published_rounds), made()) == (3, [])
