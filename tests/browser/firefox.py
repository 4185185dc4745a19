"""The system's own Firefox. Debian has no driver for it, so this speaks WebDriver BiDi itself."""

import json
import re
import subprocess
import tempfile
import threading
from contextlib import closing, contextmanager
from itertools import count

from websocket import create_connection

from web.tooling.browsers import firefox_path


class Tab:
    def __init__(self, connection):
        self.connection, self.numbers = connection, count(1)
        self._command("session.new", capabilities={})
        self.context = self._command("browsingContext.create", type="tab")["context"]

    def _command(self, method, **params):
        message = {"id": next(self.numbers), "method": method, "params": params}
        self.connection.send(json.dumps(message))
        answer = json.loads(self.connection.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self._command("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.context}
        answer = self._command(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"].get("value")


@contextmanager
def firefox():
    path = firefox_path()
    assert path, "No Firefox was found: `build.py test --firefox` installs it."
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [path, "--headless", "--profile", profile, "--remote-debugging-port=0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
            try:
                said = next(line for line in browser.stderr if "BiDi listening" in line)
                # Firefox would stop once the pipe was full.
                threading.Thread(target=browser.stderr.read, daemon=True).start()
                address = re.search(r"ws://\S+", said)[0] + "/session"
                with closing(create_connection(address, 120, suppress_origin=True)) as connection:
                    yield Tab(connection)
            finally:
                browser.terminate()
