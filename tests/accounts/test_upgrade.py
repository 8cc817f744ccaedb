"""The logins of a database that release 1.0.0 made."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from watten_turnier.accounts import logins
from watten_turnier.accounts.models import Organiser, WrongTries

FIRST_RELEASE = [("tournaments", "0001_initial"), ("auth", "0012_alter_user_first_name_max_length")]


@pytest.fixture
def old_models(transactional_db):
    with connection.schema_editor() as editor:
        for table in connection.introspection.table_names():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    yield MigrationExecutor(connection).migrate(FIRST_RELEASE).apps
    call_command("migrate", verbosity=0)


def test_organisers_helpers_and_wrong_tries_are_kept(old_models):
    users = old_models.get_model("auth", "User").objects
    first, helper, second = (users.create(username=name) for name in ("leitung", "kasse", "nachbar"))
    old_models.get_model("tournaments", "Helper").objects.create(user_id=helper.pk, organiser_id=second.pk)
    tries = {"key": "code:10.0.0.2", "count": 7, "last": timezone.now()}
    old_models.get_model("tournaments", "WrongTries").objects.create(**tries)

    call_command("migrate", verbosity=0)

    assert [user.pk for user in logins.organisers()] == [first.pk, second.pk]
    assert len(set(Organiser.objects.values_list("uid"))) == 2
    assert [user.pk for user in logins.helpers_of(logins.organisers().last())] == [helper.pk]
    assert list(WrongTries.objects.values(*tries)) == [tries]
    assert logins.add_organiser("neu").pk > second.pk
