"""Uses the site in Chromium, and compares it with the desktop's program.

Usage: check.py SITE PROGRAM SCREENSHOTS [TEST]...
"""

import gzip
import json
import sys
import tempfile
import unittest
from pathlib import Path

from browser import PROJECT, TWO_FRAMES, Server, Visitor, cells_of, launch, printed

SITE, PROGRAM, SCREENSHOTS = (Path(argument).resolve() for argument in sys.argv[1:4])
JUDGE = PROJECT / "assets/judge"
LIBRARY = PROJECT / "assets/library"
EXAMPLE = "Life example"
BLINKER = "3 5\n00000\n01110\n00000\n"


def vivarium(*arguments, given=None):
    return printed(PROGRAM, *arguments, given=given)


def text_format(project):
    return json.loads(project.read_text(encoding="utf-8"))["text_format"]


class Site(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.server = Server(SITE)
        self.addCleanup(self.server.stop)
        self.browser = launch(self.folder / "profile")
        self.addCleanup(lambda: self.browser.close())

    def restart(self, *flags, **options):
        self.browser.close()
        self.browser = launch(self.folder / "profile", *flags, **options)

    def visit(self, tab=EXAMPLE, address=None, script=""):
        return Visitor(self.browser, address or self.server.address, script).sees_tab(tab)

    def file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def visit_with(self, path, **options):
        visitor = self.visit(**options)
        visitor.open(path)
        return visitor.sees_tab(path.name)

    def link_to(self, text, *flags):
        return vivarium("link", "-", "--site", self.server.address, *flags, given=text).strip()

    def test_the_site_is_at_most_5_mb_gzipped(self):
        self.assertLessEqual(sum(len(gzip.compress(file.read_bytes())) for file in SITE.iterdir()), 5_000_000)

    def test_it_draws_runs_and_asks_nothing_of_another_host(self):
        requests = []
        self.browser.on("request", lambda request: requests.append(request.url))
        visitor = self.visit()
        example = visitor.board()
        visitor.click_on_board()
        drawn = visitor.sees_tab("*Untitled").board()
        self.assertEqual(sum(one != other for one, other in zip(example, drawn)), 1)
        visitor.press("Control+Enter")
        visitor.sees_board(vivarium("run", "-", "--turns", 5, "--final", given=drawn))
        visitor.page.screenshot(path=SCREENSHOTS / "laptop.png")
        self.assertGreater(len(requests), 3)
        self.assertEqual([url for url in requests if not url.startswith(self.server.address)], [])

    def test_the_judges_sample_gives_its_history_byte_for_byte(self):
        _, history = self.visit_with(JUDGE / "P34911.in").download("Control+e")
        self.assertEqual(history, (JUDGE / "P34911.out").read_bytes())

    def test_save_is_a_download_in_the_files_own_layout(self):
        visitor = self.visit_with(self.file("mine.csv", "0;0;0\r\n0;0;0\r\n0;0;0\r\n"))
        visitor.click_on_board()
        self.assertEqual(visitor.download("Control+s"), ("mine.csv", b"0;0;0\r\n0;1;0\r\n0;0;0\r\n"))

    def test_a_seed_gives_the_desktops_world(self):
        visitor = self.visit()
        for number, model in enumerate(["life", "ecosystem"]):
            random = ["random", model, "--size", "131x77", "--seed"]
            project = json.loads(vivarium(*random, 1, "--to", "project"))
            project["random"]["seed"] = 2**64 - 1
            visitor.open(self.file(f"{number}.vivarium", json.dumps(project)))
            visitor.sees_tab(f"{number}.vivarium").press("Control+5")
            self.assertEqual(visitor.board(), vivarium(*random, 2**64 - 1))

    def test_every_engine_gives_the_desktops_turn(self):
        soup = vivarium("random", "life", "--size", "133x70", "--seed", 7)
        runs = [
            (soup, 100, ["--rule", rule, "--edges", edges])
            for rule, edges in [
                ("2,1,4", "dead"),
                ("B3578/S24678", "wrap"),
                ("B2-a/S12", "open"),
                ("B2/S34H", "dead"),
                ("345/2/4", "wrap"),
                ("LifeHistory", "open"),
                ("WireWorld", "dead"),
                ("R5,C0,M1,S34..58,B34..45,NM", "dead"),
            ]
        ]
        runs.append(((LIBRARY / "acorn.rle").read_text(), 1_000_000, []))
        ecosystem = vivarium("random", "ecosystem", "--size", "131x77", "--seed", 7)
        runs.append((ecosystem, 30, ["--rule", "diagonals,up"]))
        visitor = self.visit()
        for number, (start, turns, flags) in enumerate(runs):
            with self.subTest(flags):
                project = self.file(f"{number}.vivarium", vivarium("convert", "-", *flags, "--to", "project", given=start))
                visitor.open(project)
                visitor.sees_tab(project.name).go_to_turn(turns)
                vivarium("run", project, "--turns", turns, "--final", "-o", self.folder / "last.vivarium")
                visitor.sees_board(vivarium("convert", self.folder / "last.vivarium", "--to", text_format(project)))

    def test_a_search_finds_a_board_before_a_glider(self):
        visitor = self.visit_with(LIBRARY / "glider.rle")
        visitor.command("board before")
        parent = visitor.sees_tab("*glider.rle").board()
        after = vivarium("run", "-", "--turns", 1, "--final", given=parent)
        self.assertEqual(cells_of(after), cells_of(vivarium("convert", LIBRARY / "glider.rle")))

    def test_a_pattern_finds_the_rule_that_was_opened_before_it(self):
        table = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
        visitor = self.visit_with(self.file("Mine.rule", "@RULE Mine\n" + table))
        visitor.open(self.file("dot.rle", "x = 1, y = 1, rule = Mine\nA!\n"))
        visitor.sees_tab("dot.rle").press("Space")
        visitor.until("the next turn", lambda: "B!" in visitor.board())

    def test_work_outlives_a_reload_and_a_closed_browser(self):
        visitor = self.visit_with(self.file("blinker.txt", BLINKER))
        visitor.click_on_board()
        visitor.press("Space")
        board = "3 5\n00000\n00000\n00000\n"
        visitor.sees_board(board)
        visitor.wait_until_kept()
        visitor.page.reload()
        self.assertEqual(visitor.sees_tab("*blinker.txt").board(), board)
        visitor.download("Control+s")
        visitor.sees_tab("blinker.txt").wait_until_kept()
        self.restart()
        self.assertEqual(self.visit("blinker.txt").board(), board)

    def two_tabs_keep_their_own_work(self, second_sees, script):
        first = self.visit(script=script)
        first.click_on_board()
        first.sees_tab("*Untitled").wait_until_kept()
        second = self.visit(second_sees, script=script)
        boards = set()
        for visitor, right in [(second, 60), (first, 120)]:
            visitor.page.bring_to_front()
            visitor.click_on_board(right)
            boards.add(visitor.board())
            visitor.wait_until_kept()
        self.restart()
        third = Visitor(self.browser, self.server.address)
        third.until("the work", lambda: third.page.title().startswith("*"))
        found = {third.board()}
        third.command("next tab")
        self.assertEqual(found | {third.board()}, boards)
        self.assertEqual(len(boards), 2)

    def test_two_tabs_keep_their_own_work(self):
        self.two_tabs_keep_their_own_work(EXAMPLE, script="")

    def test_two_tabs_keep_their_own_work_without_https(self):
        self.two_tabs_keep_their_own_work("*Untitled", script="delete Navigator.prototype.locks;")

    def shows_a_problem(self, visitor):
        """Waits until the status bar has the tint of a problem."""
        bar = {"x": 1300, "y": 750, "width": 1, "height": 1}
        menus = {**bar, "y": 10}
        look = visitor.page.screenshot
        visitor.until("a problem", lambda: look(clip=bar) != look(clip=menus))

    def test_blocked_storage_is_said_at_once(self):
        visitor = self.visit(script="IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };")
        self.shows_a_problem(visitor)
        visitor.page.screenshot(path=SCREENSHOTS / "blocked.png")

    def test_full_storage_is_said_and_leaving_asks(self):
        visitor = self.visit()
        origin = self.server.address.rsplit("/", 2)[0]
        session = self.browser.new_cdp_session(visitor.page)
        session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        visitor.paste(vivarium("random", "life", "--size", 2000, "--seed", 1, "--to", "rle"))
        visitor.sees_tab("Untitled").click_on_board()
        visitor.sees_tab("*Untitled")
        self.shows_a_problem(visitor)
        self.assertTrue(visitor.asks_before_leaving())
        visitor.page.screenshot(path=SCREENSHOTS / "full.png")

    def test_a_link_opens_beside_the_work_and_only_once(self):
        visitor = self.visit_with(self.file("mine.txt", "1 3\n000\n"))
        visitor.click_on_board()
        visitor.wait_until_kept()
        self.restart()
        visitor = self.visit("Untitled", self.link_to(BLINKER))
        self.assertEqual(visitor.board(), BLINKER)
        visitor.command("copy a link")
        self.assertEqual(vivarium("convert", "-", "--to", "grid", given=visitor.copied()), BLINKER)
        visitor.wait_until_kept()
        visitor.page.reload()
        visitor.sees_tab("Untitled").command("next tab")
        self.assertEqual(visitor.sees_tab("*mine.txt").board(), "1 3\n010\n")
        visitor.command("next tab")
        visitor.sees_tab("Untitled")

    def test_a_link_holds_an_exercise(self):
        visitor = self.visit("Input 1", vivarium("exercise", "--site", self.server.address).strip())
        visitor.paste("nonsense")
        visitor.page.wait_for_timeout(1000)
        visitor.page.screenshot(path=SCREENSHOTS / "exercise.png")
        visitor.wait_until_kept()
        visitor.page.reload()
        visitor.sees_tab("Input 1")

    def test_a_frame_shows_its_link_and_keeps_nothing(self):
        visitor = self.visit("Untitled", self.link_to(BLINKER).replace("#", "?embed#"))
        visitor.page.screenshot(path=SCREENSHOTS / "embed.png")
        visitor.click_on_board()
        visitor.sees_tab("*Untitled").wait_until_kept()
        self.assertEqual(visitor.page.evaluate("indexedDB.databases()"), [])

    def test_a_dropped_file_opens(self):
        visitor = self.visit()
        data = {"items": [], "files": [str(self.file("dropped.txt", BLINKER))], "dragOperationsMask": 1}
        session = self.browser.new_cdp_session(visitor.page)
        for step in ["dragEnter", "dragOver", "drop"]:
            session.send("Input.dispatchDragEvent", {"type": step, "x": 800, "y": 400, "data": data})
        self.assertEqual(visitor.sees_tab("dropped.txt").board(), BLINKER)

    def test_endless_work_leaves_the_page_alive_and_can_be_cancelled(self):
        soup = self.file("soup.rle", vivarium("random", "life", "--size", 512, "--seed", 1, "--rule", "B34/S34", "--to", "rle"))
        visitor = self.visit_with(soup)
        start = visitor.board()
        visitor.go_to_turn(10**15)
        visitor.page.wait_for_timeout(2000)
        # Each key waits for two frames, so a frozen page would never get past this.
        visitor.press("Escape", "Home")
        self.assertEqual(visitor.board(), start)

    def test_a_phone_draws_with_one_finger_and_zooms_with_two(self):
        self.restart(size=(390, 844), has_touch=True, is_mobile=True, device_scale_factor=2)
        visitor = self.visit()
        example = visitor.board()
        visitor.page.touchscreen.tap(200, 400)
        drawn = visitor.sees_tab("*Untitled").board()
        self.assertEqual(sum(one != other for one, other in zip(example, drawn)), 1)
        visitor.page.screenshot(path=SCREENSHOTS / "phone.png")
        session = self.browser.new_cdp_session(visitor.page)
        steps = [("touchStart", [170]), ("touchStart", [170, 220]), ("touchMove", [160, 230])]
        for step, places in steps + [("touchMove", [120, 270]), ("touchEnd", [])]:
            fingers = [{"x": x, "y": 400, "id": finger} for finger, x in enumerate(places)]
            session.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": fingers})
            visitor.page.evaluate(TWO_FRAMES)
        self.assertEqual(visitor.board(), drawn)
        visitor.command("copy a link")
        project = json.loads(vivarium("convert", "-", "--to", "project", given=visitor.copied()))
        self.assertGreater(project["view"]["camera"]["zoom"], 2 * 390 / 20)

    def test_a_browser_without_webgl_gets_a_sentence(self):
        self.restart("--disable-3d-apis", locale="ca")
        visitor = Visitor(self.browser, self.server.address)
        visitor.until("the sentence", lambda: "necessita WebGL" in visitor.page.inner_text("#message"))

    def test_a_refused_copy_is_shown_to_be_copied_by_hand(self):
        visitor = self.visit(script="delete Navigator.prototype.clipboard;")
        visitor.command("copy a link")
        link = visitor.until("the link", lambda: visitor.page.input_value("dialog textarea"))
        self.assertTrue(link.startswith(self.server.address + "#world.1."))

    def test_it_works_offline_after_one_visit(self):
        self.visit().page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        link = self.link_to(BLINKER)
        self.server.stop()
        self.restart()
        self.assertEqual(self.visit("Untitled", link).board(), BLINKER)


unittest.main(argv=sys.argv[:1] + sys.argv[4:], verbosity=2)
