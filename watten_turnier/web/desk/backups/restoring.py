"""Restoring an uploaded backup or a snapshot, after showing what would be lost."""

from dataclasses import dataclass
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from watten_turnier.backups import file, restore, shelf, uploads
from watten_turnier.core.problems import Refused
from watten_turnier.wording import explain
from watten_turnier.wording.log import moment, sentence
from watten_turnier.wording.tournaments import dated

from ..access import DeskRequest, club_page, to
from ..pages import page

MOST_LOSSES_LISTED = 100
RESULT = "result-"  # how the log's entries about results begin


@dataclass(frozen=True)
class Card:
    """What the page says of one tournament in a backup."""

    compared: restore.Comparison

    @property
    def seen(self) -> str:
        return self.compared.present.revision if self.compared.present else "none"

    @property
    def is_pure_gain(self) -> bool:
        return self.compared.has_news and not self.compared.losses

    @property
    def lost_results(self) -> int:
        """Tables, however often each was reported and confirmed."""
        entries = (entry.params for entry in self.compared.losses if entry.what.startswith(RESULT))
        return len({(params.get("round"), params.get("table")) for params in entries})

    @property
    def lost_bookings(self) -> int:
        return sum(entry.what.startswith("cash-") for entry in self.compared.losses)

    @property
    def other_losses(self) -> list[str]:
        others = [entry for entry in self.compared.losses if not entry.what.startswith(RESULT)]
        listed = list(map(sentence, others[:MOST_LOSSES_LISTED]))
        if rest := len(others) - len(listed):
            listed.append(
                ngettext("and %(count)d more change", "and %(count)d more changes", rest) % {"count": rest}
            )
        return listed


@require_POST
@club_page()
def upload(request: DeskRequest) -> HttpResponseBase:
    for sent in request.FILES.getlist("file"):
        return redirect("backup-restore", uploads.keep(request.organiser_id, sent))
    raise Refused(_("Choose a backup file first."))


@club_page()
def restore_upload(request: DeskRequest, token: str) -> HttpResponseBase:
    try:
        backup = uploads.waiting(request.organiser_id, token)
        if question := confirmation(request, backup):
            return question
        response = restore_chosen(request, backup)
    except Refused as refused:
        return refuse(request, refused)
    uploads.discard(request.organiser_id)
    return response


@club_page()
def restore_snapshot(request: DeskRequest, uid: UUID, name: str) -> HttpResponseBase:
    own = own_shelf(request, uid)
    try:
        backup = own.load(snapshot_on(own, name))
        return confirmation(request, backup) or restore_chosen(request, backup)
    except Refused as refused:
        return refuse(request, refused)


def own_shelf(request: DeskRequest, uid: UUID) -> shelf.Shelf:
    own = shelf.own_shelf(request.user.organiser_identity.uid, uid)
    if not own.path.is_dir():
        raise Http404
    return own


def snapshot_on(own: shelf.Shelf, name: str) -> shelf.Snapshot:
    for snapshot in own.snapshots():
        if snapshot.path.name == name:
            return snapshot
    raise Http404


def refuse(request: DeskRequest, refused: Refused, page_name: str = "backups") -> HttpResponseBase:
    """Not back to the confirmation, which would only be refused again."""
    messages.error(request, " ".join(explain(refused)))
    return redirect(page_name)


def confirmation(request: DeskRequest, backup: file.Backup) -> HttpResponseBase | None:
    """The page that asks, unless the request has answered it.

    If the tournament has changed since, it asks once more. Only once: in a busy round it always has.
    """
    is_answer = request.method == "POST"
    shown = _chosen(request, backup) if is_answer else backup
    is_empty_choice = bool(backup.tournaments) and not shown.tournaments
    cards = list(map(Card, restore.compare(shown.tournaments, request.user)))
    seen = request.POST.getlist("seen")
    is_stale = bool(seen) and any(card.compared.losses and card.seen not in seen for card in cards)
    if is_answer and not (is_stale or is_empty_choice):
        return None
    if is_answer:
        cards = list(map(Card, restore.compare(backup.tournaments, request.user)))
    return page(
        request,
        "backups/confirm.html",
        cards=cards,
        chosen=request.POST.getlist("tournament"),
        created=moment(backup.created),
        backup=backup,
        is_stale=is_stale,
        is_empty_choice=is_empty_choice,
    )


def restore_chosen(request: DeskRequest, backup: file.Backup) -> HttpResponseBase:
    restored = restore.restore(_chosen(request, backup), request.by, request.user)
    tournaments = [after.tournament for _compared, after in restored]
    names = "; ".join(dated(own.name, own.date) for own in tournaments) or _("Rulesets")
    messages.success(request, _("Restored: %(names)s.") % {"names": names})
    for compared, after in restored:
        if compared.losses:
            messages.warning(request, restore.taken_back(len(compared.losses)))
        if after.tournament.slug != compared.slug:
            said = _(
                "Its short name here is %(slug)s. Team cards and score sheets stay valid. "
                "Print the QR sign anew, and open the projector's page again."
            )
            messages.warning(request, said % {"slug": after.tournament.slug})
    return to(restored[0].after, "overview") if len(restored) == 1 else redirect("tournaments")


def _chosen(request: DeskRequest, backup: file.Backup) -> file.Backup:
    if len(backup.tournaments) == 1:
        return backup
    ticked = request.POST.getlist("tournament")
    return backup.with_only(one for index, one in enumerate(backup.tournaments) if str(index) in ticked)
