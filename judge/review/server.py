"""Serves the marking page on this machine alone."""

import logging
import os
import socket

from flask import Flask
from werkzeug.serving import BaseWSGIServer, make_server

from judge.errors import Refusal

HOST = "127.0.0.1"


def listen(app: Flask, port: int) -> BaseWSGIServer:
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
