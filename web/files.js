// The page's files, for `src/system/disk/browser.rs`: those that the user hands in, downloads, and
// those that are kept in IndexedDB.
//
// Every write adds a record and deletes only the record that this page last saw, so no page can
// overwrite what another has written. A page also holds a Web Lock on each of its recovery files, and
// leaves alone those that another page holds.

/** The same limit as `MAX_FILE_BYTES`. A larger file is not read, and the app refuses it by its length. */
const MAX_FILE_BYTES = 128 << 20;
const RECOVERY_FILE = /^browser\/(recovery|tabs)\//;
/** The browser needs a download's address only until the download has begun. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** By path: the `length`, the `bytes` if they could be read, and the `key` of a kept file's record. */
const files = new Map();
/** By path: the function that releases the file's lock. */
const locks = new Map();
let database;

function outcome_of(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** Takes a file's lock, unless another page has it. Without HTTPS there are no locks to take. */
function claim(path) {
    if (!RECOVERY_FILE.test(path) || locks.has(path) || !navigator.locks) {
        return true;
    }
    return new Promise((resolve, reject) => {
        const hold = (lock) => {
            resolve(lock !== null);
            return lock && new Promise((release) => locks.set(path, release));
        };
        navigator.locks.request(path, { ifAvailable: true }, hold).catch(reject);
    });
}

const all_records = () => outcome_of(database.transaction("files").objectStore("files").getAll());

/** Loads the settings, the rules, and what closed pages have left. Returns why that failed, if it did. */
export async function load_kept_files() {
    try {
        const opening = indexedDB.open("vivarium", 1);
        opening.onupgradeneeded = () => {
            opening.result.createObjectStore("files", { keyPath: "key", autoIncrement: true });
        };
        database = await outcome_of(opening);
        const claimed = new Set();
        for (const { path } of await all_records()) {
            if (await claim(path)) {
                claimed.add(path);
            }
        }
        // A page may have written once more between the first look and its closing.
        for (const { key, path, bytes } of await all_records()) {
            if (claimed.has(path)) {
                files.set(free_path_for(path, key), { key, bytes, length: bytes.length });
            }
        }
    } catch (error) {
        return refusal_for(error);
    }
}

/** Two pages may each have gone on from one file. Both versions of work come back, and the later of any other. */
function free_path_for(path, key) {
    if (files.has(path) && RECOVERY_FILE.test(path)) {
        return path.replace(RECOVERY_FILE, `$&${key}-`);
    }
    if (files.has(path)) {
        delete_file(path);
    }
    return path;
}

function refusal_for(error) {
    console.warn(error);
    return error?.name === "QuotaExceededError" ? "full" : "blocked";
}

/** Deletes the record `old_key` and adds `record`, both or neither. Returns the new record's key. */
function replace_record(old_key, record) {
    return new Promise((resolve, reject) => {
        const transaction = database.transaction("files", "readwrite");
        const store = transaction.objectStore("files");
        if (old_key !== undefined) {
            store.delete(old_key);
        }
        const adding = record && store.add(record);
        transaction.oncomplete = () => resolve(adding?.result);
        transaction.onabort = () => reject(transaction.error);
    });
}

export async function keep_file(path, view) {
    // The view is into the app's memory, which goes on changing.
    const bytes = view.slice();
    try {
        await claim(path);
        const key = await replace_record(files.get(path)?.key, { path, bytes });
        files.set(path, { key, bytes, length: bytes.length });
    } catch (error) {
        throw refusal_for(error);
    }
}

export function delete_file(path) {
    const deleted = replace_record(files.get(path)?.key).catch(console.warn);
    files.delete(path);
    deleted.then(() => {
        locks.get(path)?.();
        locks.delete(path);
    });
}

export function file_length(path) {
    return files.get(path)?.length;
}

export function read_file(path) {
    return files.get(path)?.bytes;
}

export function paths_in(folder) {
    return [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
}

export function download_file(name, bytes) {
    const address = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}

/**
 * Reads the user's files into one new folder, and gives the paths to open. A rule's file that comes with
 * other files is not among them, since a pattern finds it in that folder.
 */
export async function take_in(list) {
    const folder = `/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    const read = async (file) => {
        const path = `${folder}/${file.name}`;
        const contents = file.size <= MAX_FILE_BYTES && (await file.arrayBuffer().catch(console.warn));
        files.set(path, { length: file.size, bytes: contents ? new Uint8Array(contents) : undefined });
        return path;
    };
    const paths = await Promise.all([...list].map(read));
    const others = paths.filter((path) => !/\.rule$/i.test(path));
    return others.length > 0 ? others : paths;
}

/** Shows the browser's dialog, and gives the path of the chosen file, if there is one. */
export function choose_file() {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    // Safari tells only an input that is in the document.
    document.body.append(input);
    const chosen = new Promise((resolve) => {
        input.onchange = () => resolve(take_in(input.files));
        input.oncancel = () => resolve([]);
        // Unlike a click, this fails aloud if the browser will not show its dialog.
        input.showPicker();
    });
    return chosen.then(([path]) => path).finally(() => input.remove());
}
