"""Under sudo, be the service's user, so that a check meets the same locks and doors as it does."""

import os
import pwd
import sys
from contextlib import suppress
from pathlib import Path

from peiban import resources

_INSTALLED = Path("/opt/peiban")


def become_the_service() -> None:
    installed = Path(sys.prefix).is_relative_to(_INSTALLED)
    if os.geteuid() or not installed or resources.home() != resources.SERVICE_HOME:
        return
    with suppress(KeyError):
        user = pwd.getpwnam("peiban")
        os.initgroups(user.pw_name, user.pw_gid)
        os.setgid(user.pw_gid)
        os.setuid(user.pw_uid)
        os.umask(0o007)
        os.environ["HOME"] = user.pw_dir
        with suppress(OSError):
            os.chdir(resources.SERVICE_HOME)
