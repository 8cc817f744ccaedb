"""Reading a preview, and answering it as its buttons do."""

import re
from html import unescape


def hidden_fields(response):
    fields = {}
    for name, value in re.findall(r'<input type="hidden"\s+name="([^"]+)"\s+value="([^"]*)"', response.text):
        fields.setdefault(name, []).append(unescape(value))
    return fields


def shown(preview):
    """Its lines, by topic."""
    return {topic.key: topic.lines for topic in preview.context["topics"]}


def confirm(desk, preview):
    fields = hidden_fields(preview) | {"confirmed": preview.context["plan"]}
    return desk.post(preview.wsgi_request.get_full_path(), fields, follow=True)


def button(response, label):
    """The address of the first button or link with that label."""
    found = re.search(rf'(?:formaction|href)="([^"]+)"[^>]*>\s*{label}\s*<', response.text)
    return found and unescape(found[1])
