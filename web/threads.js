// Gives the app's threads their turns, for `src/support/threads/browser.rs`.
//
// The build passes the module through Binaryen's Asyncify, which lets a call stack be unwound into a
// buffer and wound up again later. Rust keeps a second stack in memory. Every turn begins at the top
// of that stack, so a thread's part of it is copied out, and later back to the same addresses.

import { after_work, before_work } from "./frames.js";
import { say } from "./messages.js";

/** A thread gives way after this many milliseconds, so that the page can paint within a frame. */
const SLICE = 8;

const threads = new Map();
/** The threads that wait only for their turn. */
const ready = [];
// A message comes back at once, where a timer would wait 4 ms.
const turns = new MessageChannel();
turns.port1.onmessage = () => {
    before_work();
    take_turn(ready.shift());
    after_work(ready.length > 0);
};

let app;
/** The address and the length of the buffer into which stacks are unwound. */
let buffer;
let last_id = 0;
/** The thread whose turn it is, or nothing while the window has the processor. */
let running;
let slice_ends;

export function attach(exports) {
    app = exports;
    const length = app.unwinding_buffer_bytes();
    buffer = { start: app.unwinding_buffer() >>> 0, length };
}

function make_ready(thread) {
    ready.push(thread);
    turns.port2.postMessage(null);
}

const memory = () => new Uint8Array(app.memory.buffer);
/** Asyncify's view of the buffer: the end of what it holds, and the end of its room. */
const header = () => new Uint32Array(app.memory.buffer, buffer.start, 2);

function take_turn(thread) {
    const top = app.__stack_pointer.value;
    running = thread;
    slice_ends = performance.now() + SLICE;
    thread.is_waiting = false;
    if (thread.saved) {
        app.__stack_pointer.value = top - thread.saved.stack.length;
        memory().set(thread.saved.stack, app.__stack_pointer.value);
        memory().set(thread.saved.calls, buffer.start);
        app.asyncify_start_rewind(buffer.start);
    }
    try {
        app.run_thread(thread.id);
    } catch (error) {
        return say("fault", error);
    } finally {
        running = undefined;
    }
    if (!thread.saved) {
        return threads.delete(thread.id);
    }
    app.asyncify_stop_unwind();
    thread.saved.calls = memory().slice(buffer.start, header()[0]);
    thread.saved.stack = memory().slice(app.__stack_pointer.value, top);
    app.__stack_pointer.value = top;
    if (!thread.is_waiting) {
        make_ready(thread);
    }
}

export function create_thread() {
    const thread = { id: ++last_id };
    threads.set(thread.id, thread);
    make_ready(thread);
    return thread.id;
}

export function is_slice_over() {
    return running !== undefined && performance.now() > slice_ends;
}

/** It is called twice: once to leave the thread, and again when its stack has been wound up. */
export function suspend_thread() {
    if (running.saved) {
        app.asyncify_stop_rewind();
        running.saved = undefined;
    } else {
        running.saved = {};
        header().set([buffer.start + 8, buffer.start + buffer.length]);
        app.asyncify_start_unwind(buffer.start);
    }
}

export function resume_when_unparked(most_milliseconds) {
    const thread = running;
    if (thread.was_unparked) {
        thread.was_unparked = false;
        return;
    }
    thread.is_waiting = true;
    thread.is_parked = true;
    if (most_milliseconds !== undefined) {
        thread.timer = setTimeout(unpark, Math.ceil(most_milliseconds), thread.id);
    }
}

export function unpark(id) {
    const thread = threads.get(id);
    if (thread?.is_parked) {
        clearTimeout(thread.timer);
        thread.is_parked = false;
        make_ready(thread);
    } else if (thread) {
        thread.was_unparked = true;
    }
}

export function resume_when_settled(promise) {
    const thread = running;
    thread.is_waiting = true;
    Promise.allSettled([promise]).then(([outcome]) => {
        thread.outcome = outcome;
        make_ready(thread);
    });
}

export function resume_after_time(milliseconds) {
    resume_when_settled(new Promise((resolve) => setTimeout(resolve, milliseconds)));
}

export function settled_value() {
    if (running.outcome.status === "rejected") {
        throw running.outcome.reason;
    }
    return running.outcome.value;
}
