"""Serves the marking page on this machine alone."""

import gc
import logging
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from flask import Flask
from werkzeug.serving import BaseWSGIServer, make_server

from judge.classroom.open_class import OpenClass
from judge.errors import Refusal
from judge.review.app import create_app
from judge.review.state import Review

HOST = "127.0.0.1"


class MarkingServer:
    def __init__(self, out: Path, assignment_name: str | None, port: int, jobs: int) -> None:
        """Open the class and take the port. Raise Refusal if either can't be done."""
        self.review = Review(OpenClass(out, assignment_name), jobs)
        self._server = _listen(create_app(self.review), port)
        self.address = f"http://{HOST}:{self._server.port}/?key={self.review.key}"
        self.review.cases.of(self.review.opened)  # now, so that the first pages are quick
        gc.freeze()  # or the collector would go through all the evidence, again and again

    def open_browser(self) -> None:
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=[self.address], daemon=True).start()

    def serve_until_stopped(self) -> None:
        with suppress(KeyboardInterrupt):
            self._server.serve_forever()
        self.review.lock.acquire()  # lets an edit that is under way end, and no other begin


def _listen(app: Flask, port: int) -> BaseWSGIServer:
    """Return a server that already holds its port. Port 0 takes any free one."""
    logging.getLogger("werkzeug").setLevel(logging.CRITICAL)  # its log would repeat the key
    try:
        # Left to bind the port itself, Werkzeug would print a failure and exit.
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise Refusal(f"Can't listen on port {port}: {reason}. Choose another --port.") from None
    with listener:
        # A browser opens idle connections, on which a single thread would wait.
        return make_server(HOST, port, app, threaded=True, fd=listener.fileno())
