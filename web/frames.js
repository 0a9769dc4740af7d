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

let awake_until = Infinity;
/** The requests that are held back, under negative ids, since the browser's own are positive. */
const held = new Map();
let last_held_id = 0;
let timer;

window.requestAnimationFrame = (paint) => {
    if (performance.now() < awake_until) {
        return request_frame(paint);
    }
    held.set(--last_held_id, paint);
    return last_held_id;
};

window.cancelAnimationFrame = (id) => held.delete(id) || cancel_frame(id);

function release_held(time) {
    const released = [...held.values()];
    held.clear();
    for (const paint of released) {
        paint(time);
    }
}

export function wake() {
    awake_until = performance.now() + LINGER;
    if (held.size > 0) {
        request_frame(release_held);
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
