"""The laptops, phones and tablets of a test, driven as people would."""

import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect

AXE = Path(__file__).parent / "vendor" / "axe-core" / "axe.min.js"
RECONNECTING_MS = 3000
# A click waits for the PDF that it asks for, which is slow on a busy machine.
PATIENCE_MS = 60_000
# A live page's later scripts hold up "complete", and a test's own clock empties the timings.
SCRIPTS_HAVE_RUN = (
    "(document.readyState === 'complete' || performance.timing.domContentLoadedEventEnd > 0)"
)
SIZES = {"phone": (360, 740), "tablet": (1024, 768), "laptop": (1366, 768)}


class Devices:
    def __init__(self, browser, host):
        self.browser = browser
        self.host = host
        self.errors = []
        self._contexts = []

    def new(self, size="phone", locale="en-GB"):
        width, height = SIZES[size]
        context = self.browser.new_context(
            viewport={"width": width, "height": height}, locale=locale, reduced_motion="reduce"
        )
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_breach)
        return Device(page)

    def teacher(self, locale="en-GB"):
        """Her laptop, signed in by the link that the host printed."""
        laptop = self.new("laptop", locale)
        laptop.page.goto(self.host.link)
        return laptop

    def seated(self, link, seat, size="phone", locale="en-GB"):
        """A device that has opened the link and tapped a seat, a side or the whole table.

        If its secrets are covered, the teacher says yes.
        """
        device = self.new(size, locale).open(link)
        device.tap(seat)
        if device.page.get_by_text(
            re.compile("Your seat opens|畫面就會打開|Ask the teacher to open")
        ).count():
            self.host.uncover(link.rpartition("/")[2])
        expect(device.page.locator("[data-seat]").first).to_be_attached()
        return device.styled()

    def close(self):
        for context in self._contexts:
            context.close()

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


class Device:
    def __init__(self, page):
        self.page = page
        self.taps = 0

    def open(self, link):
        self.page.goto(link)
        return self.connected()

    def connected(self):
        expect(self.page.locator("body.connected")).to_be_attached()
        return self

    def styled(self):
        """Waits for the styles that a region has brought, until which it is hidden."""
        expect(self.page.locator(".unstyled")).to_have_count(0)
        return self

    def control(self, text, within=None):
        """The visible button, tile, link or drawer that begins with this text."""
        return self._controls(text, within).filter(visible=True).first

    def _controls(self, text, within):
        start = re.compile(rf"^\s*{re.escape(text)}(?!,?\d)")
        scope = self.page.locator(within) if within else self.page
        return scope.locator("button, label.choice, label.check, summary, a").filter(has_text=start)

    def _look_under_more(self, text):
        """Opens a teacher's page's "More" if the control is there and nowhere in view."""
        in_view, tucked_away = self.control(text), self._controls(text, "#more:not([open])")
        in_view.or_(tucked_away).first.wait_for(state="attached")
        if tucked_away.count() and not in_view.count():
            self.tap_on(self.page.locator("#more > summary"))

    def tap(self, *texts, within=None):
        """Taps each in turn, and waits for the host's answer to any that sends an entry."""
        for text in texts:
            if not within:
                self._look_under_more(text)
            self.tap_on(self.control(text, within))
        return self

    def tap_on(self, locator):
        # The control may be on a page that is still to come, and whose scripts come later still.
        locator.wait_for(state="attached")
        self._until_body_is(":not(.tapped)")
        # A stalled machine can cost the connection, and a tap is refused while an entry waits.
        with suppress(BrowserTimeout):
            self._until_body_is(":not(.pending)", timeout=RECONNECTING_MS)
        locator.click()
        self.taps += 1
        self._until_body_is(":not(.pending.connected)")

    def _until_body_is(self, selector, timeout=None):
        # Polled in the page: Playwright's own retries back off to half a second and more.
        self.page.wait_for_function(
            f"selector => {SCRIPTS_HAVE_RUN} && document.body.matches(selector)",
            arg=selector,
            polling=15,
            timeout=timeout,
        )

    def fill(self, label, text):
        self.page.get_by_label(label).filter(visible=True).first.fill(text)
        return self

    def count_taps(self, *texts, within=None):
        before = self.taps
        self.tap(*texts, within=within)
        return self.taps - before

    def download(self, text, within=None):
        """Taps it, and returns the path of the file that comes."""
        with self.page.expect_download() as started:
            self.tap(text, within=within)
        return started.value.path()

    def sees(self, text, within="body"):
        expect(self.page.locator(within).filter(visible=True).first).to_contain_text(
            text, use_inner_text=True
        )
        return self

    def lacks(self, text, within="body"):
        part = self.styled().page.locator(within).first
        expect(part).not_to_contain_text(text, use_inner_text=True)
        return self

    def scan(self, table=1):
        """What a camera would read from that table's QR code on this screen, at its full size."""
        code = self.page.locator("svg.qr").nth(table - 1)
        code.evaluate("code => code.closest('details.table-code')?.setAttribute('open', '')")
        picture = code.screenshot()
        return zxingcpp.read_barcode(Image.open(BytesIO(picture))).text

    def check_accessible(self):
        """Nothing serious by axe-core, and nothing scrolls sideways even at 320 px."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        serious = [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in found["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": 320, "height": size["height"]})
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 320
        self.page.set_viewport_size(size)
