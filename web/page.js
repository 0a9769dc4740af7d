// What the app needs of its page, for `src/app/launch/browser.rs`.

import { take_in } from "./files.js";
import { wake_after } from "./frames.js";
import { ask_by_hand, end_loading, say } from "./messages.js";

export { wake as wake_frames } from "./frames.js";

/** What has happened that the app has not taken yet. */
const news = {};
let wake_app = () => {};
let is_work_at_risk = false;

function tell(what, value) {
    news[what] = value;
    wake_app();
}

function take(what) {
    const value = news[what];
    delete news[what];
    return value;
}

export const take_link = () => take("link");
export const take_dropped_paths = () => take("paths") ?? [];
export const take_pasted_text = () => take("text");
export const take_refusal = () => take("refusal");

export const canvas = () => document.querySelector("canvas");
export const is_embedded = () => new URLSearchParams(location.search).has("embed");
export const site_address = () => location.origin + location.pathname;

export function on_news(wake) {
    wake_app = wake;
}

/** Begins to gather news. `storage_refusal` is why the browser keeps nothing, if that is so. */
export function listen(storage_refusal) {
    news.refusal = storage_refusal;
    const follow_link = () => {
        if (location.hash.length > 1) {
            tell("link", location.href);
        }
        // The link's tab is kept like any other, and a reload must not open it a second time.
        if (!is_embedded() && !storage_refusal) {
            history.replaceState(null, "", location.pathname + location.search);
        }
    };
    follow_link();
    window.addEventListener("hashchange", follow_link);

    const take_files = (event, files) => {
        if (files.length > 0) {
            event.preventDefault();
            take_in(files).then((paths) => tell("paths", paths));
        }
    };
    const drop = (event) => {
        take_files(event, event.dataTransfer.files);
        // eframe would hand over the same files unread.
        event.stopPropagation();
        event.preventDefault();
        canvas().dispatchEvent(new DragEvent("dragleave"));
    };
    window.addEventListener("drop", drop, { capture: true });
    const paste = (event) => {
        // A spreadsheet copies a picture of its cells beside their text.
        const has_only_files = !event.clipboardData.types.includes("text/plain");
        take_files(event, has_only_files ? event.clipboardData.files : []);
    };
    window.addEventListener("paste", paste, { capture: true });

    // A finger's press must reach the app together with its touch, or it would pass for the mouse's.
    const hold_back_finger = (event) => event.pointerType === "touch" && event.stopPropagation();
    window.addEventListener("pointerdown", hold_back_finger, { capture: true });
    // A reader who scrolls past a frame must not get caught in it, so there only Ctrl and the wheel zoom.
    const leave_wheel_to_host = (event) => is_embedded() && !is_command(event) && event.stopPropagation();
    window.addEventListener("wheel", leave_wheel_to_host, { capture: true, passive: true });
    window.addEventListener("keydown", keep_key_from_browser, { capture: true });
    // These keys reach the app as a copy, a cut or a paste, and must not count a second time.
    const hold_back_clipboard_key = (event) => is_command(event) && /^[cxv]$/i.test(event.key) && event.stopPropagation();
    window.addEventListener("keydown", hold_back_clipboard_key, { capture: true });
    window.addEventListener("beforeunload", (event) => is_work_at_risk && event.preventDefault());
    new ResizeObserver(distrust_emulated_pixels).observe(canvas());
    canvas().addEventListener("webglcontextlost", () => say("fault", "WebGL context lost"));
    window.addEventListener("error", ({ error }) => {
        if (error instanceof WebAssembly.RuntimeError) {
            say("fault", error);
        }
    });
}

/** A browser that emulates a phone counts the real screen's pixels, and eframe would draw everything too large. */
function distrust_emulated_pixels([entry]) {
    const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
    if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
        delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
    }
}

const is_command = (event) => event.ctrlKey || event.metaKey;

/** The browser would also act on these keys of the app. Its own keys for reloading and zooming stay. */
function keep_key_from_browser(event) {
    const keys = is_command(event) ? /^[adegikl5]$/i : /^(?:F[1-49]|\/)$/;
    if (keys.test(event.key) && event.target === canvas()) {
        event.preventDefault();
    }
}

export async function copy_text(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        tell("refusal", "copy");
        ask_by_hand("copy_by_hand", text);
    }
}

export function check_clipboard() {
    if (!navigator.clipboard) {
        tell("refusal", "copy");
    }
}

export async function request_paste() {
    let text;
    try {
        text = await navigator.clipboard.readText();
    } catch {
        text = await ask_by_hand("paste_by_hand", "");
    }
    if (text) {
        tell("text", text);
    }
}

export function set_language(code) {
    if (document.documentElement.lang !== code) {
        document.documentElement.lang = code;
    }
}

export function set_title(title) {
    document.title = title;
}

/** A presentation goes on within the page if the browser has no full screen to give. */
export function set_fullscreen(is_on) {
    const changed = is_on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    changed?.catch(console.warn);
}

export function set_work_at_risk(is_at_risk) {
    is_work_at_risk = is_at_risk;
}

export function frame_done(next_after_milliseconds) {
    end_loading();
    wake_after(next_after_milliseconds);
}

export function report_no_webgl() {
    say("no_webgl");
}

export function report_fault(cause) {
    say("fault", cause);
}
