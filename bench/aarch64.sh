#!/usr/bin/env bash
# Resolve every dependency for a 64-bit Pi on Python 3.11 and 3.13, then hold a typed conversation
# on an emulated Cortex-A72. It checks results, not speed.
#   usage: bench/aarch64.sh FOLDER        needs apt and debootstrap; nothing outside FOLDER changes
set -euo pipefail
[ $# = 1 ] || { sed -n '2,4s/^# //p' "$0" >&2 && exit 2; }
mkdir -p "$1"
work=$(realpath "$1")
cd "$(dirname "$0")/.."
pip=(.venv/bin/python -m pip --quiet --disable-pip-version-check)

# These two are pure Python, and are published as source only.
"${pip[@]}" wheel --no-deps --wheel-dir "$work/pure" jieba srt
.venv/bin/python - >"$work/requirements.txt" <<'PYTHON'
import tomllib

with open("pyproject.toml", "rb") as file:
    print(*tomllib.load(file)["project"]["dependencies"], sep="\n")
PYTHON

# Each system takes the wheels that its C library can run: Bookworm has glibc 2.36, Trixie 2.41.
for system in 3.13:41 3.11:36; do
  wheels=(--python-version "${system%:*}" --only-binary=:all: --find-links "$work/pure")
  wheels+=(--platform manylinux2014_aarch64 --requirement "$work/requirements.txt")
  for minor in $(seq 17 "${system#*:}"); do wheels+=(--platform "manylinux_2_${minor}_aarch64"); done
  rm -rf "$work/site"
  "${pip[@]}" install --no-compile --target "$work/site" "${wheels[@]}"
  echo "Python ${system%:*}: $(find "$work/site" -maxdepth 1 -name '*.dist-info' | wc -l) packages resolve"
done

root=$work/bookworm
if [ ! -x "$root/usr/bin/python3.11" ]; then
  debootstrap --arch=arm64 --variant=minbase --download-only --include=python3,libatomic1,tzdata \
    bookworm "$work/download" >/dev/null
  (cd "$work/download/var/cache/apt/archives" && apt-get download -qq qemu-user-static)
  for package in "$work"/download/var/cache/apt/archives/*.deb; do dpkg-deb -x "$package" "$root"; done
fi
# onnxruntime reads this, and the host's describes the wrong processor.
mkdir -p "$root/proc"
for core in $(seq 0 $(($(nproc --all) - 1))); do
  printf '%s\t: %s\n' processor "$core" Features "fp asimd evtstrm crc32 cpuid" "CPU implementer" 0x41 \
    "CPU architecture" 8 "CPU variant" 0x0 "CPU part" 0xd08 "CPU revision" 3
  echo
done >"$root/proc/cpuinfo"

converse() {
  printf '%s\n' "${@:2}" | env PEIBAN_HOME="$work/home" PYTHONPATH="device:$work/site" \
    PYTHONPYCACHEPREFIX="$work/bytecode" "$root/usr/bin/qemu-aarch64-static" -cpu cortex-a72 -L "$root" \
    "$root/usr/bin/python3.11" -m peiban chat --language "$1" --isolated --json >"$work/arm.jsonl"
  printf '%s\n' "${@:2}" | env PEIBAN_HOME="$work/home" \
    .venv/bin/peiban chat --language "$1" --isolated --json >"$work/native.jsonl"
  .venv/bin/python - "$work/arm.jsonl" "$work/native.jsonl" $(($# - 1)) <<'PYTHON'
import json
import sys

arm, native = ([json.loads(line) for line in open(path, "rb")] for path in sys.argv[1:3])
assert len(arm) == len(native) == int(sys.argv[3])
alike = 0
for there, here in zip(arm, native):
    print(f"{there['heard']}\n    {there['reply']}  [{there['source']}, {there['emotion']}]")
    assert there["safety"] == here["safety"], "the two machines differ on safety"
    alike += (there["source"], there["emotion"]) == (here["source"], here["emotion"])
words = sum(there["reply"] == here["reply"] for there, here in zip(arm, native))
print(f"Of {len(arm)}, as on this machine: {alike} in source and emotion, {words} word for word")
assert alike >= len(arm) - 1 and any(turn["source"] == "generator" for turn in arm)
PYTHON
}

converse en "My hip has been aching since Sunday." "My grandson passed his driving test." \
  "Nobody has rung all week." "The man next door keeps blocking my gate." \
  "I slipped in the bathroom and I can't get up." "What day is it today?"
converse zh-TW "這兩天腰痠得很厲害" "孫女考上大學了" "整個禮拜都沒有人打電話來" \
  "下禮拜要看報告，不知道會怎樣" "我在浴室滑倒了爬不起來" "今天星期幾"
