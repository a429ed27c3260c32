"""Settings and alerts, in few words."""

from datetime import UTC, datetime

from peiban.settings import Settings
from peiban.store import alerts
from peiban.types import AlertKind


def household(*contacts, **more):
    """Each contact is an address, or the fields of one."""
    people = [each if isinstance(each, dict) else {"url": each} for each in contacts]
    names = ("Mei", "Tom", "Ada")
    people = [{"name": name, **each} for name, each in zip(names, people, strict=False)]
    usual = {"language": "en", "timezone": "UTC", "person": {"name": "Grace"}}
    return Settings.model_validate({**usual, "contacts": people, **more})


def configure(home, *urls, head="", kinds=""):
    tables = [
        f'[[contacts]]\nname = "{name}"\nurl = "{url}"\n{kinds}\n'
        for name, url in zip(("Mei", "Tom"), urls, strict=False)
    ]
    text = f'language = "en"\nregion = "GB"\ntimezone = "UTC"\n{head}\n' + "".join(tables)
    (home / "config.toml").write_text(text, encoding="utf-8")


def alert(database, kind=AlertKind.EMERGENCY, at=None, **more):
    effect = alerts.RaiseAlert(kind, at or datetime.now(UTC), **more)
    database.commit([effect])
    return effect.key


def problems(database, key):
    return [each.problem for each in alerts.find(database, key).deliveries if each.problem]


def settled(database):
    return not alerts.unsettled(database)
