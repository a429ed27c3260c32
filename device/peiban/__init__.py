"""peiban: an offline voice companion for old people who live alone."""

import os

# onnxruntime reports its use to its makers, unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
