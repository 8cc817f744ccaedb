from tests.evening import Evening

LOADED = "document.fonts.ready.then(all => [...all].filter(f => f.status === 'loaded').map(f => f.weight))"


def test_pages_are_set_in_the_shipped_typeface(desk_page):
    Evening(4)
    desk_page.goto("/desk/abend/print/")
    assert sorted(desk_page.evaluate(LOADED)) == ["bold", "normal"]
