"""End of turn, recognisers, voices and their model files."""

import os

# onnxruntime, which finds the speech in a recording, reports to its makers unless this is set
# before it starts.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
