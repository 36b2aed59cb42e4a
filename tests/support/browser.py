"""The phones' page in real Chromium, on loopback, and axe-core to judge it."""

import shutil
import subprocess
import tarfile
from contextlib import contextmanager

from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

AXE = "axe-core@4.14.1"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=30_000)


def axe_source(cache):
    folder = cache / f"test-{AXE}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        if not any(folder.glob("*.tgz")):
            subprocess.run(["npm", "pack", "--silent", AXE], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


@contextmanager
def chromium():
    path = shutil.which("chromium")
    assert path, "Install Chromium: sudo apt install chromium"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


class Page:
    """One phone. It finds everything by role and name, as a screen reader does."""

    def __init__(self, browser, url, width=390, height=740, **options):
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.page, self.faults, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)
        self.live, self.status = self.page.get_by_role("status"), self.page.locator("#status")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def square(self, square, grid="Target"):
        inside = self.page.get_by_role("grid", name=grid)
        return inside.locator(f'button[aria-label^="{square},"]')

    def says(self, text):
        expect(self.live).to_contain_text(text)

    def stands(self, text):
        expect(self.status).to_contain_text(text)

    def enter_code(self, code):
        self.says("joining code")
        self.page.get_by_label("Joining code").fill(code)
        self.button("Join").click()

    def sit(self, side, name=""):
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("group", name="Sides").get_by_role("button").nth(side - 1).click()

    def type(self, words):
        self.page.get_by_label("Any command").fill(words)
        self.page.keyboard.press("Enter")

    def focused(self):
        return self.page.evaluate(
            "() => document.activeElement.ariaLabel ?? document.activeElement.textContent"
        )

    def violations(self, axe):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe)
        found = self.page.evaluate(
            """async () => {
                await Promise.all(document.getAnimations().map((each) => each.finished));
                const rules = {"target-size": {enabled: true}};
                return (await axe.run({rules, resultTypes: ["violations"]})).violations;
            }"""
        )
        return [(each["id"], [node["html"] for node in each["nodes"][:3]]) for each in found]
