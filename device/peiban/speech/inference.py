"""The process that holds a neural voice's ONNX model. See `neural.Network`.

It answers each pickled set of inputs on its socket with the samples, and ends when the socket
closes. It imports nothing from peiban, so that it stays small.
"""

import os
import pickle
import signal
import socket
import sys

import onnxruntime

_GRACE_SECONDS = 5


def main(model: str) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(4, os.cpu_count() or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # An arena would keep for ever the memory that the longest clause once needed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    wanted = [each.name for each in session.get_inputs()]
    with socket.socket(fileno=sys.stdin.fileno()) as link, link.makefile("rb") as requests:
        while requests.peek(1):
            inputs, timeout = pickle.load(requests)
            # The parent has a deadline too, but may itself be killed.
            signal.alarm(int(timeout) + _GRACE_SECONDS)
            samples = session.run(None, {name: inputs[name] for name in wanted})[0]
            signal.alarm(0)
            link.sendall(pickle.dumps(samples.ravel()))


if __name__ == "__main__":
    main(sys.argv[1])
