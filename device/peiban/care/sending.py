"""One attempt to reach one address. Nothing that leaves here holds a token or her words."""

import logging
import re
import threading
from dataclasses import dataclass, field
from functools import cache
from typing import Any

TIMEOUT_SECONDS = 25.0
"""For each step of an exchange. Apprise's own four would call a slow server a failure for ever."""
ATTACHMENT_NAME = "peiban-report.html"
BAD_ADDRESS = "the address is not one that Apprise understands; correct it in config.toml"
NO_ANSWER = "the server did not answer in time"
_UNREACHABLE = "the server could not be reached; check the network and the address"
_REFUSED = "the server refused the password or token; renew it in config.toml"
_UNEXPLAINED = "the server did not take the message; check the address"
_CAUSES = {
    "timed out": NO_ANSWER,
    "certificate": "the server's certificate was not accepted; check the clock and the address",
    "errno": _UNREACHABLE,
    "connection": _UNREACHABLE,
}
_STATUS = re.compile(r"(?:error=|^Socket Exception: \(|refused: |': \()([45]\d\d)(?!\d{3})")
_WECOM_CHARACTERS = 600
"""It takes 2,048 bytes, which Apprise counts as characters."""


@dataclass(frozen=True)
class Letter:
    """Plain text, which Apprise escapes for a route that takes HTML or Markdown."""

    subject: str
    body: str = field(repr=False)
    level: str = "info"
    """Apprise's: info, success, warning or failure."""
    attachment: str = field(default="", repr=False)
    without_attachment: str = ""
    """Added to the body where the route cannot carry the attachment."""


class _Complaints(logging.Filter):
    """Apprise gives the cause of a failure only in log lines, which hold tokens and her words."""

    local = threading.local()

    def filter(self, record: logging.LogRecord) -> bool:
        line = record.getMessage()
        telling = record.levelno >= logging.WARNING or line.startswith("Socket Exception")
        if telling and hasattr(self.local, "lines"):
            self.local.lines.append(line)
        return False


@cache
def _silence_libraries() -> None:
    logging.getLogger("urllib3").setLevel(logging.CRITICAL)
    logging.getLogger("apprise").setLevel(logging.DEBUG)
    logging.getLogger("apprise").addFilter(_Complaints())


def _status(code: int) -> str:
    if code in (401, 403, 530, 534, 535):
        return f"{_REFUSED} (error {code})"
    if code == 429:
        return "the server asked for fewer messages (error 429)"
    return f"the server answered with error {code}"


def _cause(lines: list[str]) -> str:
    for line in lines:
        if found := _STATUS.search(line):
            return _status(int(found[1]))
    text = " ".join(lines).lower()
    return next((cause for sign, cause in _CAUSES.items() if sign in text), _UNEXPLAINED)


def _service(url: str) -> Any:
    # Apprise and its plug-ins take a second and 35 MB, which a day with no alert need not pay.
    import apprise

    _silence_libraries()
    asset = apprise.AppriseAsset(
        app_id="peiban",
        app_desc="peiban",
        app_url="",
        image_url_mask="",
        image_url_logo="",
        # Either would use a pool of threads, which would keep the process from ending.
        async_mode=False,
        service_timeout=0,
    )
    try:
        return apprise.Apprise.instantiate(url.strip(), asset=asset)
    except Exception:
        return None


def service_name(url: str) -> str | None:
    """Such as "Telegram", or None for an address that cannot work. Nothing is sent."""
    service = _service(url)
    return None if service is None else str(service.service_name)


def _send_to_wecom(service: Any, letter: str) -> str | None:
    """WeCom refuses inside an answer of 200, which Apprise takes for a delivery."""
    import requests

    for start in range(0, len(letter), _WECOM_CHARACTERS):
        payload: Any = {"msgtype": "text", "text": {"content": letter[start:][:_WECOM_CHARACTERS]}}
        answer = requests.post(service.api_url, json=payload, timeout=service.request_timeout)
        if not answer.ok:
            return _status(answer.status_code)
        if code := int(answer.json()["errcode"]):
            return _status(code)
    return None


def _notify(service: Any, letter: Letter) -> str | None:
    import apprise
    from apprise.attachment.memory import AttachMemory

    body, attach = letter.body, None
    if letter.attachment and service.attachment_support:
        attach = AttachMemory(letter.attachment, ATTACHMENT_NAME, "text/html")  # type: ignore[no-untyped-call]
    elif letter.attachment:
        body = f"{body}\n\n{letter.without_attachment}"
    if type(service).__name__ == "NotifyWeComBot":
        return _send_to_wecom(service, f"{letter.subject}\n{body}")
    # The failure of an "optional" route would be reported as a delivery.
    service.optional, service.overflow_mode = False, apprise.OverflowMode.SPLIT
    sent = apprise.Apprise(service, asset=service.asset).notify(
        body, letter.subject, letter.level, apprise.NotifyFormat.TEXT, attach=attach
    )
    return None if sent else _cause(_Complaints.local.lines)


def send(url: str, letter: Letter) -> str | None:
    """None once the server has taken the letter, or else why it has not."""
    service = _service(url)
    if service is None:
        return BAD_ADDRESS
    for option, attribute in (("cto", "socket_connect_timeout"), ("rto", "socket_read_timeout")):
        if not re.search(rf"[?&]{option}=", url):
            setattr(service, attribute, TIMEOUT_SECONDS)
    _Complaints.local.lines = []
    try:
        return _notify(service, letter)
    except Exception as error:
        return _cause([str(error)])


def ping(url: str) -> str | None:
    """Fetch a heartbeat address. None when it answers well, or else why it did not."""
    import requests

    _silence_libraries()
    if not url.strip().lower().startswith(("http://", "https://")):
        return "the address must begin with https:// or http://; correct it in config.toml"
    try:
        with requests.get(url.strip(), timeout=TIMEOUT_SECONDS, stream=True) as answer:
            return None if answer.ok else _status(answer.status_code)
    except Exception as error:
        return _cause([str(error)])
