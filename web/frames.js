// Decides when the app gets a frame: none while it is idle, and few while painting would slow its work.
//
// eframe asks for every animation frame, only to see whether it has anything to paint. Here its request
// is held back until the app expects a frame, or something happens to the page.

/** Frames go on for this many milliseconds after a cause, since eframe acts on it a frame or two later. */
const LINGER = 150;
/** Waiting work gets this many times as long as a frame has taken. Without a graphics card that is long. */
const WORK_PER_PAINT = 9;
/** However slow the painting is, work holds back the next frame for no more milliseconds than this. */
const LONGEST_HOLD = 500;
const CAUSES = `pointerdown pointerup mousemove mouseleave touchstart touchmove touchend touchcancel wheel
    keydown keyup input compositionupdate compositionend copy cut paste dragover dragleave drop
    gesturechange focus blur visibilitychange pageshow resize fullscreenchange`;

const request_frame = window.requestAnimationFrame.bind(window);
const cancel_frame = window.cancelAnimationFrame.bind(window);

let awake_until = Infinity;
/** Until then the user is waiting to see an answer, and work does not come first. */
let urgent_until = 0;
/** The requests that are held back, under negative ids, since the browser's own are positive. */
const held = new Map();
let last_held_id = 0;
let is_releasing = false;
let timer;
/** While work is waiting: when its last slice ended, and until when it may keep frames waiting. */
let work;

function may_paint() {
    const now = performance.now();
    return now < urgent_until || (now < awake_until && !(now < work?.holds_until));
}

window.requestAnimationFrame = (paint) => {
    // This is called within a frame, whose cost is known only once the work goes on.
    if (!work && may_paint()) {
        return request_frame(paint);
    }
    held.set(--last_held_id, paint);
    return last_held_id;
};

window.cancelAnimationFrame = (id) => held.delete(id) || cancel_frame(id);

function release_held() {
    if (is_releasing || held.size === 0 || !may_paint()) {
        return;
    }
    is_releasing = true;
    request_frame((time) => {
        const released = [...held.values()];
        held.clear();
        is_releasing = false;
        for (const paint of released) {
            paint(time);
        }
    });
}

export function wake() {
    // A frame that work holds back must still be wanted afterwards.
    awake_until = Math.max(performance.now(), work?.holds_until ?? 0) + LINGER;
    release_held();
}

/** Replaces the time at which the app next wants to paint. */
export function wake_after(milliseconds) {
    clearTimeout(timer);
    if (awake_until === Infinity || milliseconds < LINGER / 2) {
        wake();
    }
    // A timer of more than 2^31 ms would fire at once.
    if (milliseconds < 2 ** 31) {
        timer = setTimeout(wake, milliseconds);
    }
}

/** The time since the last slice of work went to the page, and earns the work its share. */
export function before_work() {
    if (work) {
        const now = performance.now();
        const earned = Math.max(work.holds_until, now) + WORK_PER_PAINT * (now - work.paused_at);
        work.holds_until = Math.min(earned, now + LONGEST_HOLD);
    }
}

export function after_work(is_more_waiting) {
    const was_holding = work !== undefined;
    work = is_more_waiting ? { holds_until: work?.holds_until ?? 0, paused_at: performance.now() } : undefined;
    if (was_holding && !is_more_waiting) {
        wake();
    }
    release_held();
}

function answer_user() {
    urgent_until = performance.now() + LINGER;
    wake();
}

for (const cause of CAUSES.split(/\s+/)) {
    window.addEventListener(cause, answer_user, { capture: true, passive: true });
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", answer_user);
