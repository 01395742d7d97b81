"""Lets in only the person who was given the address.

Any web site can make a browser send requests to 127.0.0.1, and any user of the machine can connect
to it. The key is in each address and never in a cookie, which would go to every other port too.
"""

import secrets

from flask import Flask, Response, request

OWN_HOSTS = ("127.0.0.1", "localhost")


def install_guard(app: Flask, key: str, policy: str) -> None:
    """Check every request before anything else sees it, and limit what every answer may do."""

    @app.before_request
    def check_request() -> Response | None:
        reason = _reason_to_refuse(key)
        if reason:
            return Response(f"{reason}\n", 403, mimetype="text/plain")
        return None

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", f"{policy}; frame-ancestors 'none'")
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        # With 'no-referrer', a browser would send the page's own forms with the origin 'null'.
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Cache-Control"] = "no-store"
        return response


def _reason_to_refuse(key: str) -> str:
    # Any port will do, so that the page can be reached through an SSH tunnel.
    host = request.headers.get("Host", "")
    name, _, port = host.partition(":")
    if name not in OWN_HOSTS or (port and not port.isdecimal()):
        return "This page answers only at 127.0.0.1."
    is_from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    has_other_origin = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    if has_other_origin or (is_from_elsewhere and request.method != "GET"):
        return "This page takes no requests from other sites."
    if not secrets.compare_digest(request.args.get("key", "").encode(), key.encode()):
        return "The key is missing or old. Open the address that 'ccc-judge review' printed."
    return ""
