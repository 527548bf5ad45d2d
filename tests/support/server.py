"""Starts the built server on loopback, and talks to it."""

import http.client
import json
import subprocess
import tempfile
import time
from typing import NamedTuple

from command import CRUXEL

PATIENCE = 60


class Reply(NamedTuple):
    code: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.02)


class Server:
    def __init__(self, *options):
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([CRUXEL, "serve", "--port", "0", *map(str, options)],
                                        stdout=subprocess.PIPE, stderr=self.log, text=True)
        with self.process.stdout as announcement:
            self.port = int(announcement.readline().rstrip("/\n").rpartition(":")[2])

    def send(self, path, body=None, method=None, **headers):
        """An open connection whose reply has not been read."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method or ("GET" if body is None else "POST"), path, data, headers)
        return connection

    def ask(self, *args, **how):
        return self.receive(self.send(*args, **how))

    @staticmethod
    def receive(connection):
        reply = connection.getresponse()
        whole = Reply(reply.status, reply.headers, reply.read())
        connection.close()
        return whole

    def load(self):
        health = self.ask("/v1/health").json
        return health["running"], health["waiting"]

    def stop(self):
        """Stops it as a service manager would, and gives its log."""
        self.process.terminate()
        code = self.process.wait(PATIENCE)
        with self.log:
            self.log.seek(0)
            text = self.log.read()
        assert code == 0, text
        return text

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if not self.log.closed:
            self.stop()
