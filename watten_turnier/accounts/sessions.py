"""Django's sessions in the database, written under the write lock like everything else."""

from django.contrib.sessions.backends import db

from watten_turnier.transactions import writing


class SessionStore(db.SessionStore):
    def save(self, must_create: bool = False) -> None:
        with writing():
            super().save(must_create)

    def delete(self, session_key: str | None = None) -> None:
        with writing():
            super().delete(session_key)

    @classmethod
    def clear_expired(cls) -> None:
        with writing():
            super().clear_expired()
