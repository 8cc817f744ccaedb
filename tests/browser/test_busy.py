from playwright.sync_api import expect

from tests.evening import Evening


def test_a_form_whose_answer_is_slow_shows_that_it_is_at_work(desk_page):
    Evening(0)
    desk_page.goto("/desk/abend/teams/import/")
    expect(desk_page.get_by_role("progressbar")).to_have_count(0)
    # After an answer without content, a browser stays on the page as if it were still waiting.
    desk_page.route("**/teams/import/", lambda route: route.fulfill(status=204))
    desk_page.locator("main form button").first.click()
    expect(desk_page.get_by_role("progressbar", name="Einen Moment, bitte")).to_be_visible()
