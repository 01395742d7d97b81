"""Starts `ccc-judge review`, and makes requests of it."""

import http.client
import re
import subprocess
from contextlib import closing, contextmanager
from urllib.parse import urlencode, urlsplit

from helpers import COMMAND, ROOT

EXAMPLES = ROOT / "docs" / "example"
SAMPLE_CLASS = (EXAMPLES / "submissions", "--assignment", EXAMPLES / "temperatures")


class Server:
    def __init__(self, address):
        # Without this, a server that did not start would send the requests to port 80.
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]+", address)
        self.address = address
        self.port, self.key = urlsplit(address).port, urlsplit(address).query

    def url(self, path):
        return f"http://127.0.0.1:{self.port}{path}?{self.key}"

    def ask(self, path, form=None, headers=None, query=None):
        """The answer, with its `text`. A form makes it a POST."""
        if "?" not in path:
            path += f"?{self.key if query is None else query}"
        headers = {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as link:
            link.request("POST" if form else "GET", path, form and urlencode(form), headers)
            answer = link.getresponse()
            answer.text = answer.read().decode(errors="replace")
        return answer


@contextmanager
def serving(out):
    command = [COMMAND, "review", str(out), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process.stdout.readline().strip())
        finally:
            process.terminate()
            process.communicate()
    assert process.returncode == 0
