"""Real browsers, on loopback, behind one small interface, and axe-core to judge what they show.

Playwright drives Debian's Chromium. It cannot drive Debian's Firefox or WebKit, so those are spoken
to in the two standard protocols: WebDriver BiDi for Firefox, and WebDriver for WebKitGTK.
"""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tarfile
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import requests
from filelock import FileLock
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from tests.support.room import until

AXE = "axe-core@4.14.1"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_NOWHERE = {"network.proxy.type": 1, "network.proxy.http": "127.0.0.1"}  # Loopback is exempt.
_NOWHERE |= {"network.proxy.ssl": "127.0.0.1", "network.proxy.http_port": 9}
_NOWHERE |= {"network.proxy.ssl_port": 9, "network.dns.disabled": True}
_FIREFOX = _NOWHERE | {"ui.prefersReducedMotion": 1}
_FIREFOX |= {"dom.w3c_touch_events.enabled": 1, "dom.ipc.processPrelaunch.enabled": False}


def axe_source(cache):
    folder = cache / f"test-{AXE}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        if not any(folder.glob("*.tgz")):
            subprocess.run(["npm", "pack", "--silent", AXE], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


def _program(name, package):
    path = shutil.which(name)
    assert path, f"Install {name}: sudo apt install {package}"
    return path


@contextmanager
def _running(command, ending=signal.SIGKILL, **options):
    """It is ended together with whatever it starts."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, ending)


def _stroke(points, kind):
    """A pointer that goes down at the first point and up at the last, as WebDriver's actions."""
    first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
    down, up = ({"type": name, "button": 0} for name in ("pointerDown", "pointerUp"))
    pointer = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}}
    return [pointer | {"actions": [first, down, *rest, up]}]


class ChromiumTab:
    """The options are those of Playwright's contexts, such as `color_scheme`. Motion is
    reduced unless they say otherwise, since drawing it takes most of a test's time."""

    def __init__(self, browser, width, height, **options):
        size, options = {"width": width, "height": height}, {"reduced_motion": "reduce"} | options
        self.context = browser.new_context(viewport=size, has_touch=True, **options)
        self.page, self.requests = self.context.new_page(), []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self._devtools = self.context.new_cdp_session(self.page)

    def go(self, url):
        self.page.goto(url)

    def run(self, function, *arguments):
        call = {"expression": f"({function})(...{json.dumps(arguments)})"}
        answer = self._devtools.send(
            "Runtime.evaluate", call | {"awaitPromise": True, "returnByValue": True}
        )
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def finger(self, kind, *points, at=None):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches} | ({"timestamp": at} if at else {})
        self._devtools.send("Input.dispatchTouchEvent", event)

    def touch(self, first, *rest, at=None):
        self.finger("touchStart", first, at=at)
        for point in rest:
            self.finger("touchMove", point)
        self.finger("touchEnd", at=at)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.run(
            "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"
        )

    def close(self):
        self.context.close()


@contextmanager
def chromium():
    """Yields a function that opens a tab, with storage of its own, at a given size."""
    path = _program("chromium", "chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield lambda *size, **options: ChromiumTab(browser, *size, **options)
        browser.close()


class FirefoxTab:
    def __init__(self, ask, width, height):
        self._ask, self._user = ask, ask("browser.createUserContext")
        self._context = ask("browsingContext.create", type="window", **self._user)["context"]
        self.resize(width, height)

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def run(self, function, *arguments):
        call = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)})))()"
        target = {"context": self._context}
        answer = self._ask("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def touch(self, *points):
        self._ask("input.performActions", context=self._context, actions=_stroke(points, "touch"))

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._context, viewport=size)

    def close(self):
        self._ask("browser.removeUserContext", **self._user)


@contextmanager
def firefox():
    path, numbers = _program("firefox-esr", "firefox-esr"), itertools.count()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        settings = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in _FIREFOX.items())
        Path(profile, "user.js").write_text("".join(settings))
        command = [path, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with _running(command, env=os.environ | {"HOME": profile}):
            told = Path(profile, "WebDriverBiDiServer.json")
            port = json.loads(until(lambda: told.exists() and told.read_text(), "Firefox"))[
                "ws_port"
            ]
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as link:

                def ask(method, **params):
                    link.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                    answer = json.loads(link.recv(120))
                    assert answer["type"] == "success", answer
                    return answer["result"]

                ask("session.new", capabilities={})
                yield lambda *size: FirefoxTab(ask, *size)


class WebKitTab:
    """Each is a browser of its own. A mouse stands in for the finger."""

    def __init__(self, stack, display, width, height):
        self._http = requests.Session()
        self._http.trust_env = False
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = [_program("WebKitWebDriver", "webkit2gtk-driver"), f"--port={port}"]
        plainly = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "DISPLAY": display}
        self._zoom = 2 if width < 450 else 1  # Its window can be no narrower than that.
        plainly["GDK_DPI_SCALE"] = str(self._zoom)
        self._running = stack.enter_context(ExitStack())
        self._running.enter_context(_running(driver, env=os.environ | plainly))
        self._url = f"http://127.0.0.1:{port}"
        until(self._is_up, "WebKit")
        self._url += f"/session/{self._ask('/session', capabilities={})['sessionId']}"
        self.resize(width, height)

    def _is_up(self):
        with suppress(requests.ConnectionError):
            return self._http.get(f"{self._url}/status", timeout=20).ok

    def _ask(self, path, method="POST", **body):
        answer = self._http.request(method, self._url + path, json=body or None, timeout=60)
        assert answer.ok, answer.text
        return answer.json()["value"]

    def go(self, url):
        self._ask("/url", url=url)

    def run(self, function, *arguments):
        return self._ask(
            "/execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def touch(self, *points):
        zoomed = [(self._zoom * x, self._zoom * y) for x, y in points]
        self._ask("/actions", actions=_stroke(zoomed, "mouse"))

    def resize(self, width, height):
        def inner():
            return self.run("() => [innerWidth, innerHeight]")

        outer = self._ask("/window/rect", "GET")["height"]
        toolbar = outer - self._zoom * until(lambda: inner()[1], "a window")
        self._ask("/window/rect", width=self._zoom * width, height=self._zoom * height + toolbar)
        until(lambda: inner() == [width, height], lambda: f"{width} by {height}, not {inner()}")

    def close(self):
        self._running.close()


@contextmanager
def webkit():
    screen = [_program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1200x1800x24"]
    with ExitStack() as stack:
        server = stack.enter_context(
            _running([*screen, "-nolisten", "tcp"], signal.SIGTERM, stdout=subprocess.PIPE)
        )
        display = f":{server.stdout.readline().decode().strip()}"
        yield lambda *size: WebKitTab(stack, display, *size)


BROWSERS = {"Chromium": chromium, "Firefox": firefox, "WebKit": webkit}
