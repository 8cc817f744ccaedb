"""Filling in a page's form as a browser would: only what the page shows can be changed or sent."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.name, self.in_text = [], None, False

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.forms.append(Filled())
        elif tag == "option" and self.name:
            self.forms[-1].offer(self.name, attrs.get("value") or "", is_chosen="selected" in attrs)
            self.forms[-1].values.setdefault(self.name, attrs.get("value") or "")
        elif tag in ("input", "select", "textarea") and self.forms:
            self.name = None if "disabled" in attrs else attrs.get("name")
            self.in_text = tag == "textarea"
            if self.name and attrs.get("type") in ("radio", "checkbox"):
                self.forms[-1].offer(self.name, attrs.get("value", "on"), is_chosen="checked" in attrs)
            elif self.name and tag != "select":
                self.forms[-1].values[self.name] = attrs.get("value") or ""

    def handle_data(self, data):
        if self.in_text and self.name:
            self.forms[-1].values[self.name] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.in_text = False


class Filled:
    def __init__(self):
        self.values, self.choices = {}, {}

    def offer(self, name, value, *, is_chosen):
        self.choices.setdefault(name, []).append(value)
        if is_chosen:
            self.values[name] = value

    @property
    def names(self):
        return self.values.keys() | self.choices.keys()

    def with_changes(self, changes):
        """True ticks a box, and False unticks it."""
        values = dict(self.values)
        for name, value in changes.items():
            assert name in self.names, f"The form has no field {name}."
            values[name] = self.choices[name][0] if value is True else value
            assert value is False or str(values[name]) in self.choices.get(name, [str(value)]), (name, value)
        return {name: value for name, value in values.items() if value is not False}


def form_with(page, name):
    """The first form of that page with such a field."""
    parser = _Forms()
    parser.feed(page.text)
    return next(form for form in parser.forms if name in form.names)


def submit(client, page, changes, button=None, *, form=None):
    """Sends to the page's own address the form that has the field `form`, or else the first one changed."""
    values = form_with(page, form or next(iter(changes))).with_changes(changes)
    return client.post(page.wsgi_request.path, values | ({button: ""} if button else {}), follow=True)
