"""From the text of `config.toml` to settings, or to a sentence with the key and the line."""

import difflib
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from peiban import resources
from peiban.settings import text, values
from peiban.settings.tables import Contact, Settings
from peiban.types import InputError, Language

Place = tuple[str | int, ...]
"""The way to a value. Contacts count from 0 here, and from 1 in a key."""

SECRETS = ("url", "heartbeat_url")
_MOST_SHOWN = 5
_LONGEST_STATEMENT = 200
_SLIPS = (
    (r"[“”‘’「」＂]", 'use plain quotes, as in "text"'),
    (r"[＝，：［］＃]", "use half-width = , : [ ] and #"),
    (r"[\u00a0\u3000\u200b\ufeff]", "it holds a wide or unseen space; type the line again"),
    (r"^\s*```", "remove the ``` lines that came with the pasted text"),
    (r"^\s*(;|//)", "a comment begins with #"),
    (r"^\s*[\w.]+\s*:", "write = after the key, not a colon"),
    (r"=\s*(?i:true|false|yes|no|on|off)\s*$", "write true or false, in small letters"),
    (r"=\s*\d+,\d+\s*$", "write a decimal point, not a comma"),
    (r"=[\s\[]*\d+:\d", 'put a time in quotes, as in "21:00"'),
    (r"=\s*$", "give a value after ="),
    (r"=\s*[^\s\[{]", "put the whole of a text value in quotes"),
)


def path() -> Path:
    return resources.home() / "config.toml"


def keys(table: type[BaseModel] = Settings, prefix: str = "") -> list[str]:
    """Every table and setting, with dots."""
    found = []
    for name, info in table.model_fields.items():
        found.append(prefix + name)
        if isinstance(info.default, BaseModel):
            found += keys(type(info.default), f"{name}.")
    return found


def key_at(place: Place) -> str:
    key = ".".join(str(part + 1) if isinstance(part, int) else part for part in place)
    return values.hidden(key) if "://" in key else "".join(filter(str.isprintable, key[:80]))


def not_a_setting(place: Place) -> str:
    key, last = key_at(place), str(place[-1]).lower().replace("-", "_")
    in_contact = place[0] == "contacts" and len(place) == 3
    close = difflib.get_close_matches(last, Contact.model_fields, 1) if in_contact else []
    if not close:
        known = keys() + [f"contacts.1.{name}" for name in Contact.model_fields]
        ends = difflib.get_close_matches(last, {each.rpartition(".")[2] for each in known}, 1, 0.8)
        close = [] if in_contact else difflib.get_close_matches(key.lower(), known, 1, 0.85)
        close = close or [each for each in known if each.rpartition(".")[2] in ends]
        close = close or difflib.get_close_matches(last if in_contact else key.lower(), known, 1)
        if len(place) > 1 and close and "." not in close[0]:
            close = [f"{close[0]}, above the first [table]"]
    return f"{key} is not a setting" + (f" (did you mean {close[0]}?)" if close else "")


def _advice(problem: Any) -> str:
    limits = problem.get("ctx", {})
    return {
        "model_type": "it is a table: put its name in square brackets, with its settings below",
        "tuple_type": "begin each contact with the line [[contacts]]",
        "string_type": "put the text in quotes",
        "string_too_short": "it must not be empty",
        "string_too_long": f"the most is {limits.get('max_length')} characters",
        "greater_than_equal": f"the least is {limits.get('ge', 0):g}",
        "less_than_equal": f"the most is {limits.get('le', 0):g}",
        **dict.fromkeys(("float_parsing", "float_type"), "use a number, such as 2 or 1.5"),
        **dict.fromkeys(("int_parsing", "int_type", "int_from_float"), "use a whole number"),
        **dict.fromkeys(("bool_parsing", "bool_type"), "use true or false"),
    }.get(problem["type"], str(problem["msg"]).removeprefix("Value error, "))


def _explain(problem: Any) -> str:
    place, given = problem["loc"], problem["input"]
    if problem["type"] == "extra_forbidden":
        return not_a_setting(place)
    if problem["type"] == "missing":
        return f"{key_at(place)} is missing (each contact needs a name and a url)"
    shown = repr(given) if isinstance(given, str) else str(given)
    secret = place[-1] in SECRETS or "://" in shown or "{" in shown or len(shown) > 60
    verdict = "cannot be used" if secret else f"cannot be {shown}"
    return f"{key_at(place)} {verdict} ({_advice(problem)})"


def problems(content: dict[str, Any]) -> dict[Place, str]:
    try:
        Settings.model_validate(content)
    except ValidationError as error:
        return {problem["loc"]: _explain(problem) for problem in error.errors()}
    return {}


def _places(content: Any, above: Place = ()) -> Iterator[Place]:
    for name, value in content.items() if isinstance(content, dict) else ():
        yield (*above, name)
        yield from _places(value, (*above, name))


def _lines(source: str) -> dict[Place, int]:
    """The line of each key. tomllib keeps none, so each statement is parsed alone."""
    found: dict[Place, int] = {}
    table: Place = ()
    repeats: Counter[Place] = Counter()
    statement: list[str] = []
    for number, line in enumerate(source.split("\n"), 1):
        statement.append(line)
        try:
            places = list(_places(tomllib.loads("\n".join(statement))))
        except tomllib.TOMLDecodeError:
            if len(statement) > _LONGEST_STATEMENT:
                break
            continue
        opening = statement[0].lstrip()
        if opening.startswith("[["):
            table = (*places[-1], repeats[places[-1]])
            repeats[places[-1]] += 1
            places.append(table)
        elif opening.startswith("["):
            table = places[-1]
        else:
            places = [(*table, *place) for place in places]
        for place in places:
            found.setdefault(place, number + 1 - len(statement))
        statement = []
    return found


def complaint(source: str, found: dict[Place, str]) -> InputError:
    lines = _lines(source)

    def line_of(place: Place) -> int:
        return lines.get(place) or (line_of(place[:-1]) if place else 1)

    listed = sorted((line_of(place), problem) for place, problem in found.items())
    shown = [f"line {line}: {problem}" for line, problem in listed[:_MOST_SHOWN]]
    more = [f"and {len(listed) - _MOST_SHOWN} more"] * (len(listed) > _MOST_SHOWN)
    return InputError(f"In {path()}, {'; '.join(shown + more)}. Correct it or remove the line.")


def _syntax_error(source: str, error: tomllib.TOMLDecodeError) -> InputError:
    lines = source.rstrip("\n").split("\n")
    at = re.search(r"at line (\d+), column", str(error))
    number = min(int(at[1]), len(lines)) if at else len(lines)
    line, cause = lines[number - 1], str(error).rpartition(" (at ")[0]
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Cannot mutate", "Duplicate")):
        cause = "it is given twice; keep one"
    elif "\\" in cause:
        cause = "write a backslash twice"
    else:
        unquoted = re.sub(r'"[^"]*"', '""', line).partition("#")[0]
        cause = next((advice for slip, advice in _SLIPS if re.search(slip, unquoted)), cause)
    # Only what looks like one of our keys is quoted: a stray line may be a token.
    key = re.match(r"\s*(\[*[a-z_.]{1,40}\]*)\s*(=|＝|:(?!/)|(?<=\])$)", line)
    return InputError(
        f"In {path()}, line {number}: {key[1] if key else 'this'} is not valid TOML ({cause}). "
        "Correct that line."
    )


def parse(source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(source, error) from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{path()} holds a value too deep or too long to be a setting. Remove it."
        ) from None


def load(language: Language | None = None) -> Settings:
    """The settings of the person in `PEIBAN_HOME`. `language` overrides hers."""
    source = text.read(path())
    content = parse(source)
    try:
        settings = Settings.model_validate(content)
    except ValidationError:
        raise complaint(source, problems(content)) from None
    return settings.model_copy(update={"language": language}) if language else settings
