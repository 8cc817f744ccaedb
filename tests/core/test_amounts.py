import pytest

from watten_turnier.core.amounts import read_amount

WRITTEN = {
    "50.00": ["50", "50,-", "50.--", "50 €", " 50€ ", "€ 50", "50,– €", "EUR 50,00", "50\xa0Euro"],
    "12.50": ["12,5", "12.50", "12,50 €"],
    "1000.00": ["1000", "1.000", "1,000", "1 000", "1.000,-"],
    "1234.56": ["1.234,56", "1,234.56"],
    "0.00": ["0", "0,00"],
}


@pytest.mark.parametrize(("amount", "texts"), WRITTEN.items())
def test_amounts_are_read_as_people_write_them(amount, texts):
    assert {str(read_amount(text)) for text in texts} == {amount}


@pytest.mark.parametrize(
    "text", ["", "€", "-5", "0,500", "1.2.2031", "12.11.", "50 $", "1000000", "1e3", "NaN", "2 x 10", "1/2"]
)
def test_anything_else_is_no_amount(text):
    assert read_amount(text) is None
