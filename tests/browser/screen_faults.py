"""Scripts that list what is wrong with the screen on show. Each is the body of a function."""

# A drawing's own labels grow and shrink with it, and are measured by SMALL_LABELS.
UNREADABLE = """
    const faults = new Set(), range = document.createRange();
    const boxOf = (text, at) => {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return [...range.getClientRects()].pop();
    };
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text, last; (text = texts.nextNode()); ) {
        const holder = text.parentElement, words = text.data.trimEnd();
        if (!words || !holder.checkVisibility() || holder.closest("svg, .unseen")) continue;
        if (parseFloat(getComputedStyle(holder).fontSize) < 16) faults.add(`small: ${words}`);
        const tile = !holder.closest(".count") && holder.closest(".tile");
        const isCut = (each) => each.scrollHeight > each.clientHeight + 3 && each.clientHeight;
        if (tile && (isCut(holder) || isCut(tile))) faults.add(`cut: ${words}`);
        for (const { index } of words.matchAll(/[，。、；：！？）」]/g)) {
            const earlier = words.slice(0, index).trimEnd().length;
            const before = earlier ? boxOf(text, earlier - 1) : last;
            if (boxOf(text, index)?.top > before?.bottom - 8) faults.add(`broken: ${words}`);
        }
        last = boxOf(text, words.length - 1);
    }
    return [...faults];
"""

SCROLLING = """
    const { scrollWidth, scrollHeight } = document.documentElement;
    const fits = scrollWidth <= innerWidth && scrollHeight <= innerHeight;
    return fits ? [] : [`scrolls: ${scrollWidth} x ${scrollHeight}`];
"""

SMALL_LABELS = """
    const sizeOf = (label) => {
        const { a, b } = label.getScreenCTM();
        return parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
    };
    return [...document.querySelectorAll("svg text")]
        .filter((label) => label.checkVisibility() && label.textContent && sizeOf(label) < 15.5)
        .map((label) => `small label: ${label.textContent}`);
"""

# The buttons that finish a step stay at the foot of the screen, so they prove nothing of the rest.
FIRST_CONTROL_HIDDEN = """
    scrollTo(0, 0);
    const screen = document.querySelector(
        ".open .seat, .seat:not([data-covered]), .full-width:not(.seat-chosen) [data-shared-form]"
    );
    const controls = [...screen?.querySelectorAll(".tile, .button") ?? []].filter(
        (each) => each.checkVisibility() && !each.closest(".nameplate, .history, .extra, .peek"));
    controls.sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top);
    const control = controls.find((each) => !each.closest(".action")) ?? controls[0];
    if (!control) return [];
    const { left, top, width, height } = control.getBoundingClientRect();
    const atItsMiddle = document.elementFromPoint(left + width / 2, top + height / 2);
    const inSight = (control.closest("label") ?? control).contains(atItsMiddle);
    return inSight ? [] : [`out of sight at ${top}: ${control.innerText}`];
"""
