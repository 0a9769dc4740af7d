//! Threads that take turns on a page's one thread.
//!
//! Real threads need headers that a static host does not send. So a thread here runs for a slice of
//! a few milliseconds, and is then suspended with its whole stack, which lets the page paint and
//! take input. `web/threads.js` does the suspending and chooses the next thread.
//!
//! A thread is suspended only within the functions of this file. It must not hold a lock that
//! another thread or the window takes when it calls them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./threads.js")]
extern "C" {
    /// Schedules a call of `run_thread`, and returns the id that it will be given.
    fn create_thread() -> u32;
    /// False on the window's own thread, which is never suspended.
    fn is_slice_over() -> bool;
    fn unpark(thread: u32);
    fn resume_when_unparked(most_milliseconds: Option<f64>);
    fn resume_after_time(milliseconds: f64);
    fn resume_when_settled(promise: &Promise);
    /// Returns at the thread's next turn, or as one of the `resume` functions has just arranged.
    fn suspend_thread();
    /// The value or the error of the promise that this thread has waited for.
    #[wasm_bindgen(catch)]
    fn settled_value() -> Result<JsValue, JsValue>;
}

thread_local! {
    /// The work of the threads that have not had their first turn.
    static UNSTARTED: RefCell<BTreeMap<u32, Box<dyn FnOnce()>>> = RefCell::default();
}

#[wasm_bindgen]
pub fn run_thread(thread: u32) {
    if let Some(work) = UNSTARTED.with_borrow_mut(|unstarted| unstarted.remove(&thread)) {
        work();
    }
}

/// The room for the local variables of all the calls on one thread's stack.
const UNWINDING_BYTES: usize = 1 << 20;

/// Gives the page the memory into which it unwinds a stack.
#[wasm_bindgen]
pub fn unwinding_buffer() -> *mut u64 {
    vec![0; UNWINDING_BYTES / size_of::<u64>()].leak().as_mut_ptr()
}

#[wasm_bindgen]
pub fn unwinding_buffer_bytes() -> usize {
    UNWINDING_BYTES
}

/// A handle through which a thread is woken.
pub struct Thread(u32);

impl Thread {
    /// Ends the thread's present or next [`park`].
    pub fn unpark(&self) {
        unpark(self.0);
    }
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> Thread {
    let thread = create_thread();
    UNSTARTED.with_borrow_mut(|unstarted| unstarted.insert(thread, Box::new(work)));
    Thread(thread)
}

/// Sleeps until this thread is unparked, or for `time` at most.
pub fn park(time: Option<Duration>) {
    resume_when_unparked(time.map(|time| time.as_secs_f64() * 1000.0));
    suspend_thread();
}

pub fn sleep(time: Duration) {
    resume_after_time(time.as_secs_f64() * 1000.0);
    suspend_thread();
}

/// Sleeps until `promise` is settled.
pub fn wait_for(promise: &Promise) -> Result<JsValue, JsValue> {
    resume_when_settled(promise);
    suspend_thread();
    settled_value()
}

/// Lets the page and the other threads go on, if this thread has used up its slice.
pub fn give_way() {
    if is_slice_over() {
        suspend_thread();
    }
}

/// Runs `work`, since there is no pool.
pub fn within_pool_if<R: Send>(_parallel: bool, work: impl FnOnce() -> R + Send) -> R {
    work()
}

/// Returns what `work` makes of each item, in order.
pub fn map_in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    items.into_iter().map(work).collect()
}
