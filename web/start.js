// Loads the app, or says why it cannot run here.

import { load_kept_files } from "./files.js";
import { load_icon_font } from "./icons.js";
import { say } from "./messages.js";
import { is_embedded, listen } from "./page.js";
import { attach } from "./threads.js";
import load_app from "./vivarium.js";

async function start() {
    if (typeof WebAssembly === "undefined") {
        return say("too_old");
    }
    // A frame in someone's lesson neither shows nor changes the visitor's own work.
    const stored = is_embedded() ? Promise.resolve() : load_kept_files();
    let app;
    try {
        [app] = await Promise.all([load_app(), load_icon_font()]);
    } catch (error) {
        return say(error instanceof WebAssembly.CompileError ? "too_old" : "not_loaded", error);
    }
    listen(await stored);
    attach(app);
    app.start_app();
    // Without HTTPS there are no service workers, and the page needs its server each time.
    await navigator.serviceWorker?.register("offline.js");
}

start().catch(console.warn);
