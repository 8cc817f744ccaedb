"""What a player does with a phone."""

from tests.phones import score_fields

WIN, CLOSER = ("15:9", "15:11", "4:15"), ("15:9", "15:13", "4:15")


def open_code(phone, holder_of_code):
    """Returns once the page's script has had its first answer."""
    phone.clock.install()
    with phone.expect_request_finished(lambda request: request.resource_type == "fetch"):
        phone.goto(f"/c/{holder_of_code.code}")
    return phone


def later(page):
    """Skips the wait for the next poll."""
    page.clock.fast_forward(3500)
    return page


def type_scores(phone, *scores):
    for name, points in score_fields(*scores).items():
        if points:
            phone.fill(f"[name={name}]", points)


def send(phone):
    phone.get_by_role("button", name="Ergebnis senden").click()


def report(phone, *scores):
    type_scores(phone, *scores)
    send(phone)
