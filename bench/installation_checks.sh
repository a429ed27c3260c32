#!/usr/bin/env bash
# What bench/installation.sh does inside its throwaway root.
set -euo pipefail
[ -f /.throwaway ] || { echo "Run bench/installation.sh instead." >&2 && exit 2; }
cd /srv/peiban
export PULSE_SERVER=unix:/run/room/native
failures=0

check() {
  if "${@:2}"; then echo "PASS  $1"; else echo "FAIL  $1" && failures=$((failures + 1)); fi
}
soon() {
  local deadline=$((SECONDS + 400))
  until "$@"; do
    ((SECONDS < deadline)) || return 1
    sleep 2
  done
}
not() { ! "$@"; }
as() { runuser -u "$1" -- "${@:2}"; }
prints() { [[ $("${@:2}" 2>&1) == *"$1"* ]]; }
journal() { journalctl --unit peiban --since "@$began" --output cat; }
pid() { systemctl show --value --property MainPID peiban; }
replaced() { [ "$(pid)" != "$1" ] && systemctl is-active --quiet peiban; }
sudo_as_mei() { as mei sudo --preserve-env "$@"; }
reloaded() { (($(journal | grep -c "changed settings are in use") > $1)); }
change() {
  local before
  before=$(journal | grep -c "changed settings are in use" || true)
  "$@" && soon reloaded "$before"
}

prepare() {
  systemctl is-system-running --wait >/dev/null || true
  script/install --uninstall --purge >/dev/null
  began=$(date +%s)
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    pulseaudio pulseaudio-utils libasound2-plugins >/dev/null
  for user in mei tom stranger; do id $user &>/dev/null || useradd --create-home $user; done
  echo 'mei ALL=(ALL) NOPASSWD:SETENV: ALL' >/etc/sudoers.d/mei
  install -d -m 755 /run/room /etc/systemd/system/peiban.service.d
  printf 'pcm.!default { type pulse }\nctl.!default { type pulse }\n' >/etc/asound.conf
  systemd-run --quiet --unit room --setenv HOME=/root pulseaudio -n --exit-idle-time=-1 \
    --disable-shm=yes --realtime=no -L "module-null-sink sink_name=speaker norewinds=1" \
    -L "module-null-sink sink_name=mic norewinds=1" \
    -L "module-native-protocol-unix socket=/run/room/native auth-anonymous=1"
  soon pactl set-default-source mic.monitor 2>/dev/null
  pactl set-default-sink speaker
  # The only change to the unit.
  printf '[Service]\nEnvironment=GPIOZERO_PIN_FACTORY=mock PULSE_SERVER=%s\n' "$PULSE_SERVER" \
    >/etc/systemd/system/peiban.service.d/room.conf
  cat >/run/room/family.py <<'PYTHON'
from http.server import BaseHTTPRequestHandler, HTTPServer

class Inbox(BaseHTTPRequestHandler):
    def do_POST(self):
        with open("/run/room/inbox", "ab") as inbox:
            inbox.write(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()

server = HTTPServer(("127.0.0.1", 0), Inbox)
print(server.server_port, file=open("/run/room/port", "w"), flush=True)
server.serve_forever()
PYTHON
  systemd-run --quiet --unit family python3 /run/room/family.py
  soon test -s /run/room/port
}

# Mock pins cannot be pressed from outside, so a message opens the conversation. She repeats
# herself until she is answered, since the device is deaf while it speaks.
converse() {
  espeak-ng -v en-us -s 140 -w /run/room/hers.wav "$1"
  local deadline=$((SECONDS + 400))
  until "${@:2}"; do
    ((SECONDS < deadline)) || return 1
    as tom peiban say --urgent "Hello." >/dev/null
    for _ in 1 2 3; do sleep 4 && paplay -d mic /run/room/hers.wav; done
  done
}
remembered() { prints "$1" as tom peiban memory export; }

prepare
check "a dry run changes nothing" \
  eval 'sudo_as_mei script/install --dry-run >/dev/null && ! id peiban &>/dev/null && [ ! -e /opt/peiban ]'
started=$SECONDS
sudo_as_mei script/install --model whisper-base --caregiver tom
echo "      the installation took $((SECONDS - started)) s, on $(python3 --version)"
check "the service is enabled and ready" eval 'systemctl -q is-enabled peiban && systemctl -q is-active peiban'
check "it runs as its own user" test "$(stat -c %U "/proc/$(pid)")" = peiban
check "its exposure is 5.0 or less" eval 'systemd-analyze security --threshold=50 peiban | tail -1'

first=$(pid)
check "setup runs from flags under sudo, and the service follows" change sudo_as_mei peiban setup --yes \
  --language en --region GB --timezone Europe/London --address "Mrs Lee" --check-ins "" \
  --quiet-from 00:00 --quiet-until 00:00 --no-consent
check "a second user changes a setting, and the service follows" \
  change as tom peiban config set listening.pause_seconds 1.5
check "he adds a contact" \
  change as tom peiban config contacts add Mei "json://localhost:$(cat /run/room/port)/SECRET"
check "he adds a word" change as tom peiban config words add person Wendeline
check "he adds a reminder" as tom peiban reminders add "water the ferns" --at 03:33 --daily
check "the first user can change what he wrote" change as mei peiban config set person.name "Lee Yu"
check "a stranger is refused, with the remedy" prints adduser as stranger peiban config show

# Her words show in the export only once she has agreed.
as peiban /opt/peiban/.venv/bin/python -c 'from peiban.store import consent, database
database.Database.open().commit([consent.Consent(keep=True, quote=True)])'
check "it holds a spoken turn" converse "My daughter came to visit me this morning." remembered daughter
check "an emergency reaches the contact" \
  converse "Please help me. Call an ambulance." grep -qsi "emergency\|help" /run/room/inbox
as tom peiban alerts acknowledge --all

install -m 644 /var/lib/peiban/config.toml /run/room/good.toml
echo 'speeed = 2' | as tom tee -a /var/lib/peiban/config.toml >/dev/null
check "a bad edit is named with its line" soon eval 'journal | grep -E "line [0-9]+: .*speeed"'
check "doctor names it too" prints speeed as tom peiban doctor
check "all that needed no restart" test "$(pid)" = "$first"
kill -KILL "$first"
check "it is restarted after a kill, on the last good settings" soon replaced "$first"
check "mending the file is noticed" change as tom cp /run/room/good.toml /var/lib/peiban/config.toml
hung=$(pid)
kill -STOP "$hung"
check "it is restarted after a hang" soon replaced "$hung"
check "by the watchdog" prints "Watchdog timeout" journal

echo_module=$(pactl load-module module-loopback source=speaker.monitor sink=mic latency_msec=60)
check "doctor hears the speaker through the microphone" soon sudo_as_mei peiban doctor --aloud
pactl unload-module "$echo_module"
check "and says when it does not" prints "did not hear" as tom peiban doctor --aloud

before=$(pid)
check "a second installation succeeds" sudo_as_mei peiban install
check "and replaces the running program" replaced "$before"
check "the old release is gone" test "$(find /opt/peiban/.releases -mindepth 1 -maxdepth 1 | wc -l)" = 1
check "settings, words, reminders and memories are kept" eval 'prints 1.5 as tom peiban config show &&
  prints Wendeline as tom peiban config words && prints ferns as tom peiban reminders list && remembered daughter'
check "the second user can still change settings and reminders" eval 'change as tom peiban config set speaking.speed 0.9 &&
  as tom peiban reminders add "ring Tom" --at 03:44 --daily'

kept=$(readlink /opt/peiban/.venv)
echo 'raise SystemExit("broken on purpose")' >>device/peiban/speech/whisper.py
check "an upgrade that does not start is taken back" prints "old one is running again" sudo_as_mei peiban install
check "and the old program runs" eval "[ $kept -ef /opt/peiban/.venv ] && systemctl -q is-active peiban"

check "the journal has neither her words nor the token" not eval 'journal | grep -iE "daughter|visit|SECRET"'
cd /
check "an uninstall keeps her data" eval 'sudo_as_mei peiban install --uninstall && [ ! -e /opt/peiban ] &&
  ! systemctl -q is-active peiban && [ -s /var/lib/peiban/peiban.db ]'
check "a purge leaves nothing" eval '/srv/peiban/script/install --uninstall --purge &&
  [ ! -e /var/lib/peiban ] && ! getent group peiban'
echo "$failures failed"
((failures == 0))
