"""Uses a page in a real browser, as a reader does. conftest.py gives it as the fixture `tab`."""

import json
import subprocess
from pathlib import Path

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
_MOST_TABS = 200
# Text that is cut off: it sticks out of the window, or out of a box that cannot be scrolled.
_CLIPPED = """[...document.body.querySelectorAll("*")].filter((node) => {
  const own = [...node.childNodes].filter((each) => each.nodeType === 3 && each.data.trim());
  if (!own.length || !node.checkVisibility()) return false;
  const range = document.createRange();
  range.setStartBefore(own[0]);
  range.setEndAfter(own.at(-1));
  const text = range.getBoundingClientRect();
  for (let box = node; box !== document.body; box = box.parentElement) {
    const { overflowX } = getComputedStyle(box);
    if (overflowX === "auto" || overflowX === "scroll") return false;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const excess = [left - text.left, text.right - right, top - text.top, text.bottom - bottom];
    if (overflowX !== "visible" && Math.max(...excess) > 2) return true;
  }
  const { clientWidth } = document.documentElement;
  return text.left + scrollX < -1 || text.right + scrollX > clientWidth + 1;
}).map((node) => node.textContent)"""


class Tab:
    """Any error in the page, and anything that it logs, fails the test."""

    def __init__(self, node, browser, executable, folder):
        from tickwise import parts

        self.browser = browser
        driver = Path(__file__).with_name("drive_pages.mjs")
        self._process = subprocess.Popen(
            [node, driver, parts.SUPPORT_DIRECTORY / "browser", browser, executable, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def _ask(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        assert answer["errors"] == []
        return answer["value"]

    def close(self):
        self._process.communicate(timeout=60)

    def open(self, page, size=DESKTOP):
        """`page` is a path or a URL."""
        self._ask("open", page.as_uri() if isinstance(page, Path) else page, size)

    def press(self, *keys):
        """Such as "Enter", "r" and "Shift+Tab"."""
        for key in keys:
            self._ask("press", key)

    def type(self, text):
        self._ask("type", text)

    def click(self, selector):
        self._ask("click", selector)

    def tab_to(self, selector):
        """Reaches an element with the Tab key alone."""
        for _ in range(_MOST_TABS):
            if self.evaluate(f"document.activeElement.matches({json.dumps(selector)})"):
                return
            self.press("Tab")
        raise AssertionError(f"the Tab key does not reach {selector}")

    def evaluate(self, expression):
        return self._ask("evaluate", expression)

    def wait_until(self, expression):
        self._ask("wait", expression)

    def texts(self, selector):
        """Of the elements that are shown."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(
            f"{found}.filter((n) => n.checkVisibility()).map((n) => n.textContent)"
        )

    def clipped(self):
        """The texts that a reader cannot see whole, even by scrolling their boxes."""
        return self.evaluate(_CLIPPED)

    def screenshot(self, path):
        self._ask("screenshot", str(path))
