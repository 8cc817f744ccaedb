import pytest

from tests.evening import Evening
from watten_turnier.cli.main import main
from watten_turnier.tournaments.rows import TeamRow


@pytest.mark.django_db(transaction=True)
def test_a_team_of_two_namesakes_is_imported_again_as_the_same_two_people(tmp_path):
    first, second = Evening(0, slug="eins"), Evening(0, slug="zwei")
    first.add(TeamRow(("Sepp Weli", "Sepp Weli"), club="Haubenau"), TeamRow(("Ada Gras", "Bert Herz")))
    assert main(["export", "eins", "teams", file := str(tmp_path / "teams.csv")]) == 0
    assert main(["import", "zwei", "teams", file]) == 0
    assert len(people := set(first.state.team(1).people)) == 2
    assert set(second.state.team(1).people) == people
