"""A table's one tablet, in any of the engines."""

from contextlib import contextmanager

from tests.browser import engines
from tests.browser.engines import wait_until
from tests.browser.screen_faults import FIRST_CONTROL_HIDDEN, SCROLLING, SMALL_LABELS, UNREADABLE

UPRIGHT, SIDEWAYS, PHONE = (768, 1024), (1024, 768), (390, 664)

AT_REST = """(document.body?.matches(".connected:not(.tapped, .pending, .settling)")
    && !document.querySelector(".unstyled"))"""
IN_SIGHT = '(each) => each.offsetParent && !each.parentElement.closest("details:not([open]) > div")'
MARK_CONTROL = f"""
    const [selector, text, place] = arguments;
    if (!{AT_REST}) return false;
    document.querySelector("[data-tap]")?.removeAttribute("data-tap");
    const fits = (each) =>
        each.textContent.trim().startsWith(text) || each.querySelector(`[value='${{text}}']`);
    const shown = [...document.querySelectorAll(selector)].filter({IN_SIGHT});
    const control = shown.filter(fits)[place];
    control?.setAttribute("data-tap", "");
    control?.scrollIntoView({{ block: "center" }});
    return Boolean(control);
"""
SHOWS = f"return {AT_REST} && [...document.querySelectorAll(arguments[0])].some({IN_SIGHT})"


class Tablet:
    def __init__(self, engine):
        self.engine = engine
        self.faults = []
        """Of the screens that were measured."""

    def tap(self, *texts, within="body"):
        """Taps the control that begins with each text, or that has it as its value."""
        for text in texts:
            self.tap_on(f"{within} :is(button, label, summary, a)", text=text)
        return self

    def tap_on(self, selector, place=0, text=""):
        """Taps one of the controls on show that match. With no text, it suits either language."""
        wait_until(
            lambda: self.engine.run(MARK_CONTROL, selector, text, place),
            lambda: f"{selector} {text!r} in {self.text()}",
        )
        self.engine.click("[data-tap]")
        return self

    def as_seat(self, seat, *texts):
        return self.tap(seat, within=".cover").tap(*texts, within=".open")

    def text(self):
        return self.engine.run("return document.body.innerText")

    def sees(self, text):
        wait_until(lambda: text in self.text(), lambda: f"{text!r} in {self.text()}")
        return self

    def shows(self, selector):
        wait_until(lambda: self.engine.run(SHOWS, selector), lambda: f"{selector} in {self.text()}")
        return self

    def measure(self, screen, showing="main", may_scroll=False):
        """Once something shows, notes the screen's faults with the tablet held each way.

        A table may share a phone instead, which Chromium stands in for.
        """
        self.shows(showing)
        on_a_tablet = UNREADABLE, SMALL_LABELS, *[SCROLLING] * (not may_scroll)
        checks = {UPRIGHT: on_a_tablet, SIDEWAYS: on_a_tablet}
        if isinstance(self.engine, engines.Chromium):
            checks = {PHONE: (UNREADABLE, *[FIRST_CONTROL_HIDDEN] * (not may_scroll)), **checks}
        for size, scripts in checks.items():
            self.engine.resize(*size)
            for script in scripts:
                self.faults += [f"{screen} at {size}: {each}" for each in self.engine.run(script)]
        return self


@contextmanager
def tablet_in(engine, request):
    """Yields a tablet in webkit, firefox, chromium, or the oldest Chromium that is supported."""
    if engine in ("webkit", "firefox"):
        with getattr(engines, engine)(request.getfixturevalue("tmp_path")) as started:
            yield Tablet(started)
    else:
        page = request.getfixturevalue("devices").new("tablet").page
        if engine == "oldest":
            engines.take_newer_features_away(page)
        yield Tablet(engines.Chromium(page))
