"""Serves the site on loopback, and uses it in Chromium as a visitor would.

The app is one canvas, so a visitor works by keys, and sees the result in the title, the clipboard and downloads.
"""

import functools
import http.server
import shutil
import subprocess
import threading
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

PROJECT = Path(__file__).resolve().parents[3]
PATIENCE_SECONDS = 60
FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # WebGL without a graphics card.
    "--enable-unsafe-swiftshader",
]
# Records what the app copies, so that a test can wait for it.
RECORD_COPIES = """
    window.copies = [];
    const write = navigator.clipboard?.writeText.bind(navigator.clipboard);
    if (write) navigator.clipboard.writeText = (text) => write(text).then(() => copies.push(text));
"""
# The page holds back its own frames while it is idle, so a test keeps the browser's function.
KEEP_FRAMES = "window.next_frame = requestAnimationFrame.bind(window);"
TWO_FRAMES = "new Promise((done) => next_frame(() => next_frame(done)))"


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Server:
    """Serves the folder above the site, since a school seldom gives it the root."""

    def __init__(self, site):
        handler = functools.partial(QuietHandler, directory=site.parent)
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.address = f"http://127.0.0.1:{self.server.server_port}/{site.name}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@functools.cache
def chromium():
    return sync_playwright().start().chromium


def launch(profile, *flags, size=(1366, 768), **options):
    """Starts Chromium on the profile in that folder."""
    return chromium().launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=FLAGS + list(flags),
        viewport={"width": size[0], "height": size[1]},
        permissions=["clipboard-read", "clipboard-write"],
        **{"locale": "en-GB", **options},
    )


def printed(program, *arguments, given=None):
    """Returns what the desktop's program prints."""
    done = subprocess.run([program, *map(str, arguments)], input=given, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def cells_of(text):
    """Returns the words of a board, without its comments."""
    return [word for line in text.splitlines() if not line.startswith("#") for word in line.split()]


class Visitor:
    """One tab of the browser."""

    def __init__(self, browser, address, script=""):
        self.page = browser.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.add_init_script(RECORD_COPIES + KEEP_FRAMES + script)
        self.page.goto(address)

    def until(self, what, look):
        """Returns the first true value of `look`."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            assert not self.errors, self.errors
            assert time.monotonic() < deadline, f"never saw {what}; the title is {self.page.title()!r}"
            self.page.wait_for_timeout(10)
        return found

    def sees_tab(self, name):
        """Waits for a tab's name in the title. A star before the name stands for unsaved work."""
        self.until(name, lambda: self.page.title() == f"{name} – Vivarium")
        self.page.evaluate(TWO_FRAMES)
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.page.evaluate(TWO_FRAMES)

    def type(self, text):
        self.page.keyboard.type(text)
        self.page.evaluate(TWO_FRAMES)

    def command(self, name):
        self.press("/")
        self.type(name)
        self.press("Enter")

    def go_to_turn(self, turn):
        self.press("Control+g")
        self.type(str(turn))
        self.press("Enter")

    def click_on_board(self, right=0):
        self.page.mouse.click(800 + right, 400)
        self.page.evaluate(TWO_FRAMES)

    def open(self, path):
        with self.page.expect_file_chooser() as dialog:
            self.press("Control+o")
        dialog.value.set_files(path)

    def paste(self, text):
        self.page.evaluate("(text) => Clipboard.prototype.writeText.call(navigator.clipboard, text)", text)
        self.press("Control+v")

    def copied(self):
        return self.until("a copy", lambda: self.page.evaluate("copies.shift()"))

    def board(self):
        self.press("Control+c")
        return self.copied()

    def sees_board(self, expected):
        """Waits for a run to get to that board."""
        self.until(f"the board {expected[:200]!r}", lambda: cells_of(self.board()) == cells_of(expected))

    def download(self, *keys):
        """Presses the keys, and returns the name and the bytes of the download."""
        with self.page.expect_download(timeout=PATIENCE_SECONDS * 1000) as download:
            self.press(*keys)
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def asks_before_leaving(self):
        return not self.page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    def wait_until_kept(self):
        self.until("the work in storage", lambda: not self.asks_before_leaving())
        # The turn and the view are kept a second after the work.
        self.page.wait_for_timeout(2000)
