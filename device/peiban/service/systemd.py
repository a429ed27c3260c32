"""What the service tells systemd. All of it does nothing elsewhere."""

import contextlib
import os
import socket


def notify(message: str) -> None:
    """Send a line of the sd_notify protocol, such as `READY=1`."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    if address.startswith("@"):
        address = "\0" + address[1:]
    # If systemd is not told, its own timeouts deal with us.
    with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        channel.setblocking(False)
        channel.sendto(message.encode(), address)


def supervised() -> bool:
    """Whether we run as a unit, so that what we print may be kept in the journal.

    A desktop's terminals inherit the last two variables, so their values are checked.
    """
    if os.environ.get("NOTIFY_SOCKET") or os.environ.get("SYSTEMD_EXEC_PID") == str(os.getpid()):
        return True
    try:
        output = os.fstat(1)
    except OSError:
        return False
    return os.environ.get("JOURNAL_STREAM") == f"{output.st_dev}:{output.st_ino}"
