# What `python -m peiban.cli.demo` says to peiban, in peiban's own voice.
lines:
  - text: I could not sleep again last night.
  - text: My granddaughter came to visit me this morning.
  - text: Thank you for listening. Goodbye for now.
...
