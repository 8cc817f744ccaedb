from decimal import Decimal

from django.utils.safestring import SafeString

from watten_turnier.documents.listing import Column, html_rows


def cells(markup):
    return [cell.partition(">")[2].partition("</td>")[0] for cell in markup.split("<td")[1:]]


def test_cells_stay_text_whatever_they_or_the_template_hold():
    columns = [Column("100%s", ""), Column("{0}", "")]
    markup = html_rows(columns, [("<b>%s\0", 7), (None, Decimal("2.5")), (SafeString("<i>"), "{0} & co")])
    assert cells(markup) == ["&lt;b&gt;%s\0", "7", "", "2,50", "<i>", "{0} &amp; co"]
    assert markup.count('class="100%s"') == markup.count("<tr>") == 3
