#!/usr/bin/env bash
# Install this checkout for real in a throwaway Debian root, booted with its own systemd, and live
# with it: a spoken turn, a second caregiver, a hang, a kill, an upgrade, an uninstall.
#   usage: sudo bench/installation.sh ROOT [SUITE]     needs debootstrap and systemd-container
# ROOT is made if it is not there. The pins are gpiozero's mock ones, and the room is a PulseAudio.
set -euo pipefail
[ $# -ge 1 ] || { sed -n '2,5s/^# //p' "$0" >&2 && exit 2; }
root=$(realpath -m "$1")
cd "$(dirname "$0")/.."

if [ ! -e "$root" ]; then
  debootstrap --variant=minbase --include=systemd,systemd-sysv,dbus,sudo,python3,ca-certificates \
    "${2:-trixie}" "$root"
  touch "$root/.throwaway"
fi
[ -f "$root/.throwaway" ] || { echo "$root was not made by this script. Name a new folder." >&2 && exit 2; }

rm -rf "$root/srv/peiban" && mkdir -p "$root/srv/peiban"
git ls-files -zco --exclude-standard -- . ':!training' |
  tar -c --null --ignore-failed-read -T - | tar -x -C "$root/srv/peiban"
# The root reaches the package registries in the same way as this machine.
cp /etc/hosts "$root/etc/hosts"
cp "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/host-ca.crt"
mapfile -t inherited < <(env | grep -iE '^(HF_HUB_|HF_ENDPOINT|PIP_INDEX_URL|PIP_DEFAULT_TIMEOUT|https?_proxy)' || true)

# A cgroup of its own comes first: systemd adopts every process in the one that it starts in.
group=$(findmnt -n -t cgroup2 -o TARGET | head -1)/peiban-installation-$$
mkdir "$group"
(
  echo $BASHPID >"$group/cgroup.procs"
  SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 exec systemd-nspawn --quiet --boot --directory "$root" \
    --register=no --keep-unit --console=pipe --resolv-conf=copy-host --link-journal=no </dev/null &>"$root/console.log"
) &
machine=$!
trap 'kill "$machine"; wait "$machine" || true; find "$group" -depth -type d -exec rmdir {} \;' EXIT
until init=$(pgrep -P "$machine" -x systemd) && [ -S "/proc/$init/root/run/systemd/private" ]; do
  kill -0 "$machine"
  sleep 1
done

nsenter --target "$init" --mount --uts --ipc --pid --root --wd env -i "${inherited[@]}" \
  PATH=/usr/local/bin:/usr/sbin:/usr/bin PIP_CERT=/etc/host-ca.crt SSL_CERT_FILE=/etc/host-ca.crt \
  bash /srv/peiban/bench/installation_checks.sh
