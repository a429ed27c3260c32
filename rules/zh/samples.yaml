# What `python -m peiban.cli.demo` says to peiban. Whisper cannot make out espeak-ng's Mandarin, so
# each line has a recording made by a neural voice. docs/speech.md says how.
lines:
  - {text: 我昨天晚上又睡不著。, recording: samples/1.ogg}
  - {text: 今天女兒回來看我，我好高興。, recording: samples/2.ogg}
  - {text: 謝謝你陪我聊天，再見。, recording: samples/3.ogg}
...
