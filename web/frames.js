// Lets an idle page sleep.
//
// eframe asks for every animation frame, only to see whether it has anything to paint. Here its request
// is held back until the app expects a frame, or something happens to the page.

/** Frames go on for this many milliseconds after a cause, since eframe acts on it a frame or two later. */
const LINGER = 150;
const CAUSES = `pointerdown pointerup mousemove mouseleave touchstart touchmove touchend touchcancel wheel
    keydown keyup input compositionupdate compositionend copy cut paste dragover dragleave drop
    gesturechange focus blur visibilitychange pageshow resize fullscreenchange`;

const request_frame = window.requestAnimationFrame.bind(window);
const cancel_frame = window.cancelAnimationFrame.bind(window);
/** The id of a request that is held back. The browser's own ids are positive. */
const HELD = -1;

let awake_until = Infinity;
let held;
/** The browser's id for a request that was held back, and has since been passed on. */
let passed_on;
let timer;

window.requestAnimationFrame = (paint) => {
    if (performance.now() < awake_until) {
        return request_frame(paint);
    }
    held = paint;
    return HELD;
};

window.cancelAnimationFrame = (id) => {
    if (id === HELD) {
        held = undefined;
    }
    cancel_frame(id === HELD ? passed_on : id);
};

export function wake() {
    awake_until = performance.now() + LINGER;
    if (held) {
        passed_on = request_frame(held);
        held = undefined;
    }
}

/** Replaces the time at which the app next wants to paint. */
export function wake_after(milliseconds) {
    clearTimeout(timer);
    if (milliseconds < LINGER / 2) {
        return wake();
    }
    awake_until = Math.min(awake_until, performance.now() + LINGER);
    // A timer of more than 2^31 ms would fire at once.
    if (milliseconds < 2 ** 31) {
        timer = setTimeout(wake, milliseconds);
    }
}

for (const cause of CAUSES.split(/\s+/)) {
    window.addEventListener(cause, wake, { capture: true, passive: true });
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", wake);
