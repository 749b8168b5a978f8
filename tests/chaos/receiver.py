"""A webhook receiver on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.received = []
        # While this is cleared, a call is noted and then left waiting.
        self.answering = threading.Event()
        self.answering.set()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        with suppress(OSError, ValueError):  # the sender was killed
            self.server.received.append(
                json.loads(self.rfile.read(int(self.headers["content-length"])))
            )
            self.server.answering.wait()
            self.send_response(204)
            self.end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def webhook_receiver():
    with Receiver() as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        try:
            yield receiver
        finally:
            receiver.answering.set()
            receiver.shutdown()
