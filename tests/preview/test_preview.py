"""`pnp preview`, as a real process on loopback: first over plain HTTP, then in a browser."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from designs import BLUE, GREEN, picture

PATIENCE_MS = 60_000
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


class Preview:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port
        self.url = f"http://127.0.0.1:{port}/"

    def get(self, path, host=None, method="GET"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_MS / 1000)
        try:
            connection.request(method, path, headers={"Host": host} if host else {})
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def state(self, in_view=""):
        return json.loads(self.get(f"/state?{in_view}")[1])

    def edit(self, name, old, new):
        """As many editors save: a new file, renamed over the old."""
        path, draft = self.folder / name, self.folder / "draft"
        text = path.read_text(encoding="utf-8")
        assert old in text
        draft.write_text(text.replace(old, new), encoding="utf-8")
        draft.replace(path)


@pytest.fixture
def preview(run, tmp_path):
    folder = tmp_path / "trial"
    assert run("new", folder).exit_code == 0
    command = [sys.executable, "-m", "pnp", "preview", str(folder / "trial.yaml"), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield Preview(
                folder, int(re.search(r"127\.0\.0\.1:(\d+)", server.stderr.readline())[1])
            )
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()


def test_it_serves_the_games_pages_and_nothing_else(preview):
    assert list(preview.state()["documents"]) == ["kit", "rulebook", "setups"]
    status, page = preview.get("/svg/kit-01.svg")
    assert status == 200 and "Trial" in page
    for path in ("/trial.yaml", "/cards.csv", "/../trial.yaml", "/svg/../../trial.yaml", "/svg/"):
        assert preview.get(path)[0] == 404
    assert preview.get("/svg/kit-99.svg")[0] == preview.get("/svg/kit-00.svg")[0] == 404
    assert preview.get("/state", method="POST")[0] == 501
    assert not (preview.folder / "output").exists()


def test_it_refuses_other_host_headers_and_a_port_in_use(preview, run):
    assert preview.get("/", f"localhost:{preview.port}")[0] == 200
    for host in ("example.invalid", f"localhost.example.invalid:{preview.port}", "localhost:1"):
        for path in ("/", "/state", "/svg/kit-01.svg"):
            assert preview.get(path, host)[0] == 403
    result = run("preview", "labyrintus", "--port", preview.port)
    assert result.exit_code == 1 and "another --port" in result.stderr


def test_it_follows_tables_rules_and_pictures_that_are_yet_to_be_made(preview):
    versions = [preview.state()["versions"]["kit"]]
    preview.edit("cards.csv", "Sprint", "Gallop")
    versions.append(preview.state()["versions"]["kit"])
    assert "Gallop" in preview.get("/svg/kit-04.svg")[1]
    preview.edit("rules.md", "## The game", "![](map.png)\n\n## The game")
    assert "map.png" in preview.state()["errors"][0]
    for colour in (BLUE, GREEN):
        (preview.folder / "map.png").write_bytes(picture(colours=[colour]))
        assert preview.state()["errors"] == []
        versions.append(preview.state()["versions"]["kit"])
    assert len(set(versions)) == 4


def test_the_document_in_view_comes_first_and_the_rest_follow(preview):
    old = preview.state()["versions"]
    preview.edit("trial.yaml", '"Trial"', "Second")
    first = preview.state("rulebook")["versions"]
    assert [name for name in old if first[name] != old[name]] == ["rulebook"]
    then = preview.state("rulebook")["versions"]
    assert then["rulebook"] == first["rulebook"] and then["kit"] != old["kit"]
    assert "Second" in preview.get("/svg/kit-01.svg")[1]
    assert preview.state("rulebook")["versions"] == then
    preview.edit("rules.md", "setup.walls", "setup.wals")
    assert [bool(preview.state("kit")["errors"]) for _ in range(3)] == [False, True, True]


@pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="chromium is not installed on this machine"
)
def test_in_a_browser_it_updates_in_place_and_shows_errors(preview):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        page = browser.new_page(viewport={"width": 1200, "height": 700})
        failures = []
        page.on("pageerror", failures.append)
        page.goto(preview.url)
        expect(page.locator("h1")).to_have_text("Trial")
        expect(page.locator("#kit img").first).not_to_have_js_property("naturalWidth", 0)

        page.locator("#card").scroll_into_view_if_needed()
        expect(page.locator("#card")).not_to_have_js_property("naturalWidth", 0)
        looks = [page.locator("#card").screenshot()]
        for control in ("#routes", "#reroll"):
            before = page.locator("#card").get_attribute("src")
            page.click(control)
            expect(page.locator("#card")).not_to_have_attribute("src", before)
            expect(page.locator("#card")).to_have_js_property("complete", True)
            looks.append(page.locator("#card").screenshot())
        assert len(set(looks)) == 3

        page.locator("#rulebook img").first.scroll_into_view_if_needed()
        expect(page.locator("#rulebook img").first).not_to_have_js_property("naturalWidth", 0)
        scrolled = page.evaluate("scrollY")
        before = page.locator("#rulebook img").first.get_attribute("src")
        preview.edit("trial.yaml", "kind: wall\n", "kind: <img src=x>\n")
        expect(page.locator("#problems")).to_contain_text("there is no kind '<img src=x>'")
        assert page.locator("#problems img").count() == 0
        preview.edit("trial.yaml", '"Trial"', "<b>Mended</b>")
        preview.edit("trial.yaml", "kind: <img src=x>", "kind: wall")
        expect(page.locator("h1")).to_have_text("<b>Mended</b>")
        expect(page.locator("#problems")).to_be_hidden()
        expect(page.locator("#rulebook img").first).not_to_have_attribute("src", before)
        assert page.evaluate("scrollY") == scrolled > 0
        assert failures == []
