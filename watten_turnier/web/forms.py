"""What the forms of all pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.forms.models import model_to_dict
from django.http import HttpRequest, QueryDict
from django.template.loader import render_to_string

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.state import State
from watten_turnier.wording import explain, reason


class Form(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class ModelForm(forms.ModelForm):  # type: ignore[type-arg]
    """Takes its fields from a model, and leaves saving to an action.

    It takes no `instance`: validating would change that, and a state's are shared between requests.
    """

    def __init__(
        self,
        data: QueryDict | None = None,
        *,
        initial: dict[str, Any] | None = None,
        prefix: str | None = None,
    ) -> None:
        super().__init__(data, initial=initial, prefix=prefix, label_suffix="")


class TournamentForm(ModelForm):
    """For some of a tournament's own settings, which it shows as they are."""

    def __init__(self, data: QueryDict | None, state: State) -> None:
        super().__init__(data, initial=model_to_dict(state.tournament))
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def altered(self) -> dict[str, Any]:
        """Without what was left as the page showed it, so that an older tab wipes nothing."""
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.changed_data or self[name].html_initial_name not in self.data
        }


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """A refusal inside the block becomes the form's errors, so that what was typed stays on the page."""
    try:
        yield
    except Refused as refused:
        add_refusal(form, refused)


def add_refusal(form: forms.BaseForm, refused: Refused) -> None:
    """Each reason goes beside its field, if the form has that field. A setting's key is for files alone."""
    general = []
    for one in refused.reasons:
        if isinstance(one, Problem) and one.field:
            form.add_error(_field_of(form, one), reason(one))
        else:
            general.append(one)
    for sentence in explain(Refused(*general)):
        form.add_error(None, sentence)


def _field_of(form: forms.BaseForm, problem: Problem) -> str | None:
    """Fields are named as the last word of the path, such as `gespannt_from`."""
    words = [part.replace("-", "_") for part in problem.field if isinstance(part, str)]
    return words[-1] if words and words[-1] in form.fields else None


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    """For a form with no page of its own to show its faults: they become a refusal."""
    if not form.is_valid():
        of_fields = (f"{field.label}: {error}" for field in form for error in field.errors)
        raise Refused(*map(str, form.non_field_errors()), *of_fields)
    return form.cleaned_data


def with_hint(label: object, hint: object) -> str:
    """A choice's label with a line of explanation below it."""
    return render_to_string("parts/with_hint.html", {"label": label, "hint": hint})
