"""Change `config.toml`, and leave every comment and every other line as it was."""

import re
from collections.abc import Callable, Mapping
from datetime import time
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from peiban.settings import reading, text, values
from peiban.settings.reading import Place
from peiban.settings.tables import Contact, Settings
from peiban.types import InputError


def place_of(key: str) -> Place:
    parts = key.strip().lower().replace("-", "_").split(".")
    return tuple(int(part) - 1 if re.fullmatch("[0-9]{1,4}", part) else part for part in parts)


def plain(value: Any) -> Any:
    """A setting as TOML and JSON hold it."""
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return str(value) if isinstance(value, str) else value


def shown(settings: Settings) -> dict[str, Any]:
    """Every setting, with the tokens hidden."""
    content: dict[str, Any] = plain(settings.model_dump())
    for table in (content["watching"], *content["contacts"]):
        table.update(
            {name: values.hidden(table[name]) for name in reading.SECRETS if table.get(name)}
        )
    return content


def look_up(content: Any, place: Place) -> Any:
    for depth, part in enumerate(place):
        if isinstance(content, list) and place[:depth] == ("contacts",):
            if not (isinstance(part, int) and 0 <= part < len(content)):
                key = reading.key_at(place[:2])
                raise InputError(f"There is no {key}. `peiban config contacts` gives the numbers.")
        elif not isinstance(content, dict) or part not in content:
            raise InputError(f"{reading.not_a_setting(place)}. `peiban config show` lists them.")
        content = content[part]
    return content


def _refuse(found: Mapping[Place, str]) -> None:
    if found:
        raise InputError(f"{'; '.join(found.values())}. Nothing was changed.")


def tidy(key: str, given: object) -> Any:
    """A value that was typed for `key`, as it should be written. None means unset."""
    place = place_of(key)
    sample = Settings(contacts=(Contact(name="-", url="json://-"),))
    content = plain(sample.model_dump())
    probe = (place[0], 0, *place[2:]) if place[0] == "contacts" and len(place) == 3 else place
    if isinstance(look_up(content, probe), dict) or place == ("contacts",):
        raise InputError(
            "Use `peiban config contacts`, or a key such as contacts.1.kinds."
            if place[0] == "contacts"
            else f"{key} is a table. `peiban config get {key}` lists its settings."
        )
    if isinstance(given, str):
        if any("\udc80" <= each <= "\udcff" for each in given):
            raise InputError("That is not UTF-8. Set your terminal to UTF-8, and type it again.")
        if not given.strip() and not isinstance(look_up(content, probe), list):
            if look_up(content, probe) is None:
                return None
        elif given.lstrip().startswith("["):
            given = re.sub(r"""[\[\]"']""", "", given)
    look_up(content, probe[:-1])[probe[-1]] = given
    found = reading.problems(content)
    named = reading.key_at(probe), reading.key_at(place)
    _refuse({where: problem.replace(*named) for where, problem in found.items()})
    return look_up(plain(Settings.model_validate(content).model_dump()), probe)


def _edit(change: Callable[[Any], None]) -> None:
    """A fault that was in the file already does not block the mending of another."""
    path = reading.path()
    with text.editing(path):
        source = text.read(path)
        before = reading.parse(source)
        try:
            document = tomlkit.parse(
                source if source.endswith("\n") or not source else f"{source}\n"
            )
            change(document)
            result = document.as_string()
            after = reading.parse(result)
        except (TOMLKitError, TypeError, AttributeError, KeyError):
            faults = reading.problems(before)
            raise reading.complaint(source, faults) if faults else _too_odd() from None
        if after != document.unwrap() and not reading.problems(after):
            raise _too_odd()
        old, new = reading.problems(before), reading.problems(after)
        if len(new) > len(old):
            _refuse({place: problem for place, problem in new.items() if place not in old})
        if result != source:
            text.write(path, result)


def _too_odd() -> InputError:
    return InputError(f"The layout of {reading.path()} cannot be kept. Make this change by hand.")


def _contacts(document: Any) -> Any:
    if not document.get("contacts"):
        document.pop("contacts", None)
        document["contacts"] = tomlkit.aot()
    return document["contacts"]


def _put(document: Any, place: Place, value: Any) -> None:
    if len(place) == 2 and place[0] not in document:
        if value is None:
            return
        document[place[0]] = tomlkit.table()
    table = look_up(document, place[:-1])
    if value is None:
        table.pop(place[-1], None)
    else:
        table[place[-1]] = value


def change(settings: Mapping[str, object], contacts: tuple[Contact, ...] = ()) -> None:
    """Set these keys and add these contacts, all or none. A contact's old entry is replaced."""
    tidied = {place_of(key): tidy(key, value) for key, value in settings.items()}

    def apply(document: Any) -> None:
        for place, value in tidied.items():
            _put(document, place, value)
        for contact in contacts:
            listed = _contacts(document)
            entry = plain(contact.model_dump(exclude_unset=True, exclude_none=True))
            same = [each for each in listed if each.get("url") == contact.url]
            same = [each for each in same if each.get("name") == contact.name]
            if same:
                same[0].update(entry)
                continue
            table = tomlkit.table() if isinstance(listed, AoT) else tomlkit.inline_table()
            table.update(entry)
            listed.append(table)

    _edit(apply)


def unset(key: str) -> None:
    """Remove a key, a table or a contact. The key may be a misspelt one that the file holds."""

    def apply(document: Any) -> None:
        for place in (tuple(key.split(".")), place_of(key)):
            try:
                look_up(document, place)
            except InputError:
                continue
            del look_up(document, place[:-1])[place[-1]]
            return
        if place[0] == "contacts" and len(place) == 3 and place[2] in Contact.model_fields:
            look_up(document, place[:2])
        else:
            look_up(shown(Settings()), place)

    _edit(apply)


def contact(name: str, url: str, kinds: str | None = None, language: str | None = None) -> Contact:
    given = {"name": name, "url": url, "kinds": kinds, "language": language}
    entry = {field: value for field, value in given.items() if value is not None}
    found = reading.problems({"contacts": [entry]})
    _refuse({at: why.replace("contacts.1.", "The contact's ") for at, why in found.items()})
    return Contact.model_validate(entry)
