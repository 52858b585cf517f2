"""`fracas serve` in a process of its own, and reading from it. All traffic goes to loopback."""

import http.client
import json
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

from tests.playing import ROOT

PATIENCE = 60  # seconds; only a failing test waits this long


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, "it never came to hold"
        time.sleep(0.02)
    return found


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def connect(address):
    return http.client.HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=PATIENCE)


def fetch(address, method="GET"):
    connection = connect(address)
    try:
        connection.request(method, urlsplit(address).path or "/")
        reply = connection.getresponse()
        return reply.status, reply.read().decode()
    finally:
        connection.close()


def state_at(address):
    status, text = fetch(address + "state")
    assert status == 200
    return json.loads(text)


def row_of(state, name):
    return next((row for row in state["order"] if row["name"] == name), {})


class Viewer:
    """Reads the stream that a browser would."""

    def __init__(self, address):
        self.connection = connect(address)
        self.connection.request("GET", urlsplit(address).path + "events")
        self.reply = self.connection.getresponse()
        self.received = ""

    def next_state(self):
        """None if the server has hung up."""
        for _ in range(PATIENCE * 2):
            try:
                line = self.reply.readline().decode()
            except (OSError, http.client.HTTPException):
                return None
            self.received += line
            if not line:
                return None
            if line.startswith("data: {"):
                return json.loads(line.removeprefix("data: "))
        raise AssertionError("no state came")

    def close(self):
        self.reply.close()
        self.connection.close()


class Server:
    def __init__(self, path, *options):
        command = [sys.executable, "-m", "app", "serve", str(path.resolve()), *(options or ("--port", "0"))]
        self.process = subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        )
        self.address = self.process.stdout.readline().strip()
        self.port = urlsplit(self.address).port

    def state(self):
        return state_at(self.address)

    def stop(self):
        """Gives what it wrote to standard error."""
        if self.process.stderr.closed:
            return ""
        self.process.kill()
        return self.process.communicate()[1]
