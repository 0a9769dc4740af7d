"""The site's size and speed in Chromium, beside the desktop's program.    Usage: web.py SITE PROGRAM"""

import gzip
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests/systems/web"))
from browser import Server, Visitor, cells_of, launch, printed

SITE, PROGRAM = (Path(argument).resolve() for argument in sys.argv[1:])
ROUNDS = 3
IDLE_SECONDS = 10
PAUSE_MILLISECONDS = 300
# Each slice of work asks for the next with a message, so the work has ended when the messages pause.
TIME_THE_WORK = """
    window.work = {};
    const begin = () => (work.began = work.ended = performance.now());
    addEventListener("keydown", (event) => event.key === "Enter" && begin(), true);
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
        if (performance.now() - work.ended < PAUSE) work.ended = performance.now();
        post.call(this, message);
    };
""".replace("PAUSE", str(PAUSE_MILLISECONDS))


def seconds_of(work):
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def first_board(server, folder):
    """The slowest of some first visits, from the request to the first frame."""
    times = []
    for visit in range(ROUNDS):
        with launch(folder / f"first-{visit}") as browser:
            page = Visitor(browser, server.address).sees_tab("Life example").page
            times.append(page.evaluate("performance.getEntriesByName('board')[0].startTime") / 1000)
    print(f"  the board shows after {max(times):.2f} s")


def idle(server, folder):
    with launch(folder / "idle") as browser:
        visitor = Visitor(browser, server.address).sees_tab("Life example")
        visitor.click_on_board()
        visitor.press("Space")
        visitor.page.wait_for_timeout(5000)
        session = browser.new_cdp_session(visitor.page)
        session.send("Performance.enable")
        figures = lambda: {row["name"]: row["value"] for row in session.send("Performance.getMetrics")["metrics"]}
        before = figures()
        visitor.page.wait_for_timeout(IDLE_SECONDS * 1000)
        after = figures()
    script, tasks = (1000 * (after[name] - before[name]) for name in ["ScriptDuration", "TaskDuration"])
    print(f"  idle for {IDLE_SECONDS} s: {script:.1f} ms of script, {tasks:.1f} ms of any task")


def restless_board():
    """Returns a full 1,024² board that first repeats at turn 215,040, on a torus.

    A soup settles within a fraction of a second, and then both sides skip its cycles. This has lanes of
    pentadecathlons (period 15), and two with one ship each, at c/2 and c/7.
    """
    spaceship = "01001 10000 10001 11110".split()
    loafer = "011001011 100100110 0101 001 000000001 000000111 000001 0000001 000000011".split()
    pentadecathlons = [row.ljust(32, "0") * 32 for row in "0010000100 1101111011 0010000100".split()]
    lanes = [spaceship, loafer] + [pentadecathlons] * 62
    rows = [row for lane in lanes for row in lane + [""] * (16 - len(lane))]
    return "".join(row.ljust(1024, "0") + "\n" for row in rows)


def running(server, folder, turns):
    """Goes to a turn, painting and plotting as for a visitor."""
    start = folder / "restless.rle"
    printed(PROGRAM, "convert", "-", "--from", "grid", "--edges", "wrap", "-o", start, given="1024 1024\n" + restless_board())
    assert "215,040" in printed(PROGRAM, "identify", start, "--turns", 10**6), "the board has another period"

    def on_desktop(turn):
        run = lambda: printed(PROGRAM, "run", start, "--turns", turn, "--final", "--threads", 1)
        return min(seconds_of(run) for _ in range(ROUNDS))

    desktop, board = on_desktop(turns)
    desktop -= on_desktop(0)[0]
    times = []
    for number in range(ROUNDS):
        with launch(folder / f"run-{turns}-{number}") as browser:
            visitor = Visitor(browser, server.address, TIME_THE_WORK).sees_tab("Life example")
            visitor.open(start)
            visitor.sees_tab(start.name).wait_until_kept()
            visitor.go_to_turn(turns)
            while visitor.page.evaluate("performance.now() - work.ended") < 2 * PAUSE_MILLISECONDS:
                visitor.page.wait_for_timeout(1000)
            times.append(visitor.page.evaluate("work.ended - work.began") / 1000)
            assert cells_of(visitor.board()) == cells_of(board), "the page has another board"
    ratio = desktop / min(times)
    print(f"  1,024² Life: {turns / min(times):,.0f} turns/s, {ratio:.2f}× the desktop's one thread")


with tempfile.TemporaryDirectory() as scratch:
    print(f"  {sum(len(gzip.compress(file.read_bytes())) for file in SITE.iterdir()) / 1e6:.2f} MB gzipped")
    place = Server(SITE), Path(scratch)
    first_board(*place)
    idle(*place)
    running(*place, turns=200_000)
