"""Puts the test database back after a test that commits. Django's flush would load the bundled playbooks each time."""

import pytest
from django.db import connection, transaction
from django.test import TransactionTestCase


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        tables = connection.introspection.django_table_names(only_existing=True)
        filled = [table for table in tables if cursor.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone()]
        cursor.execute("ATTACH ':memory:' AS pristine" if connection.vendor == "sqlite" else "CREATE SCHEMA pristine")
        for table in filled:
            cursor.execute(f"CREATE TABLE pristine.{table} AS SELECT * FROM {table}")

    def restore(test_case):
        with transaction.atomic(), connection.cursor() as cursor:
            for table in tables:
                cursor.execute(f"DELETE FROM {table}")
            for table in filled:
                cursor.execute(f"INSERT INTO {table} SELECT * FROM pristine.{table}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", restore)
        yield
