"""Real HTTP and SMTP servers on loopback, which can be down, slow or unwilling."""

import asyncio
import email
import email.policy
import json
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.smtp import SMTP

TOKEN = "s3cretT0kenValue"


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return result


class _Server:
    """It holds its port from the start, and refuses connections until `up` is called."""

    def __init__(self):
        self.socket = socket.socket()
        self.socket.bind(("127.0.0.1", 0))
        self.port = self.socket.getsockname()[1]
        self.refusals = []
        self.refusing = None
        self.arrived = 0
        self.taken = []
        self.gate = threading.Event()
        self.gate.set()
        self._stop = lambda: None

    def _verdict(self):
        self.arrived += 1
        self.gate.wait()
        return self.refusals.pop(0) if self.refusals else self.refusing

    def close(self):
        self.gate.set()
        self._stop()
        self.socket.close()


class Web(_Server):
    answer = b"{}"

    @property
    def url(self):
        return f"json://user:{TOKEN}@127.0.0.1:{self.port}/{TOKEN}"

    @property
    def letters(self):
        return [(each["title"], each["message"]) for each in self.taken]

    def up(self):
        web = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                size = int(self.headers.get("Content-Length", 0))
                if len(body := self.rfile.read(size)) < size:
                    return
                if not (refusal := web._verdict()):
                    web.taken.append(json.loads(body or "{}"))
                self.send_response(refusal or 200)
                self.send_header("Content-Length", len(web.answer))
                self.end_headers()
                self.wfile.write(web.answer)

            do_GET = do_POST

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler, bind_and_activate=False)
        server.socket.close()
        server.socket, server.handle_error = self.socket, lambda *_: None
        server.server_activate()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        self._stop = server.shutdown
        return self


class Mail(_Server):
    @property
    def url(self):
        return f"mailto://127.0.0.1:{self.port}?from=peiban@example.test&to=mei@example.test"

    @property
    def letters(self):
        return [(each["Subject"], each.get_body(("plain",)).get_content()) for each in self.taken]

    async def handle_DATA(self, _server, _session, envelope):
        if refusal := await asyncio.to_thread(self._verdict):
            return f"{refusal} Not now"
        self.taken.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def up(self):
        loop = asyncio.new_event_loop()
        opening = loop.create_server(
            lambda: SMTP(self, hostname="localhost", loop=loop), sock=self.socket
        )
        server = loop.run_until_complete(opening)
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()

        async def wind_up():
            server.close()
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

        def stop():
            asyncio.run_coroutine_threadsafe(wind_up(), loop).result(60)
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

        self._stop = stop
        return self
