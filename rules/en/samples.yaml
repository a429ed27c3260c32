# What `python -m peiban.cli.demo` says to peiban, in peiban's own voice.
lines:
  - text: My knee has been hurting all week.
  - text: My daughter came to see me today.
  - text: Thank you for listening. Goodbye.
