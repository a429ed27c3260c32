"""`peiban install`: the way to `script/install`, which does the work."""

import os
import sys
from pathlib import Path

import click

from peiban import resources
from peiban.types import InputError


def _script(checkout: Path | None, uninstall: bool) -> Path:
    for folder in [checkout] if checkout else [resources.shipped(), Path.cwd()]:
        if (folder / "device/peiban").is_dir() and (folder / "script/install").is_file():
            return folder / "script/install"
    # The installer leaves a copy of itself, since the checkout may be long gone.
    if uninstall and not checkout and (copy := Path(sys.prefix, "install")).is_file():
        return copy
    raise InputError(
        f"{checkout or 'This folder'} is not a checkout of peiban. "
        "Change to the folder that you cloned, or name it with --from."
    )


@click.command()
@click.option("--dry-run", is_flag=True, help="Print each step, and change nothing.")
@click.option(
    "--caregiver",
    "caregivers",
    metavar="USER",
    multiple=True,
    help="Let this user manage peiban too, besides the one who runs sudo.",
)
@click.option(
    "--model", "models", metavar="NAME", multiple=True, help="Get this, not the usual models."
)
@click.option(
    "--from", "checkout", type=click.Path(path_type=Path), help="The checkout to install."
)
@click.option("--uninstall", is_flag=True, help="Remove the service, and keep her data.")
@click.option("--purge", is_flag=True, help="With --uninstall, erase her data too.")
def install(
    dry_run: bool,
    caregivers: tuple[str, ...],
    models: tuple[str, ...],
    checkout: Path | None,
    uninstall: bool,
    purge: bool,
) -> None:
    """Install or upgrade the service, under sudo."""
    flags = {"--dry-run": dry_run, "--uninstall": uninstall, "--purge": purge}
    arguments = [
        *(flag for flag, given in flags.items() if given),
        *(f"--caregiver={user}" for user in caregivers),
        *(f"--model={name}" for name in models),
    ]
    os.execvp("bash", ["bash", str(_script(checkout, uninstall).absolute()), *arguments])
