// What the page says when the app itself cannot.

const WORDS = {
    en: {
        no_webgl: "Vivarium needs WebGL, which this browser lacks or has switched off. Switch on graphics acceleration in its settings, or try another browser.",
        too_old: "Vivarium needs WebAssembly with SIMD, which this browser lacks or has switched off. Please update it, or try another browser.",
        not_loaded: "Vivarium could not be loaded. Check the connection, and reload the page.",
        fault: "Vivarium has stopped, perhaps for lack of memory. Reload the page to get back the work that was kept.",
        copy_by_hand: "The browser does not let Vivarium copy. Please copy this text yourself.",
        paste_by_hand: "The browser does not let Vivarium read the clipboard. Please paste here.",
        close: "Close",
    },
    es: {
        no_webgl: "Vivarium necesita WebGL, que este navegador no tiene o tiene desactivado. Activa la aceleración gráfica en sus ajustes o prueba con otro navegador.",
        too_old: "Vivarium necesita WebAssembly con SIMD, que este navegador no tiene o tiene desactivado. Actualízalo o prueba con otro navegador.",
        not_loaded: "No se ha podido cargar Vivarium. Comprueba la conexión y recarga la página.",
        fault: "Vivarium se ha detenido, quizá por falta de memoria. Recarga la página para recuperar el trabajo guardado.",
        copy_by_hand: "El navegador no deja copiar a Vivarium. Copia tú este texto.",
        paste_by_hand: "El navegador no deja que Vivarium lea el portapapeles. Pega aquí.",
        close: "Cerrar",
    },
    ca: {
        no_webgl: "Vivarium necessita WebGL, que aquest navegador no té o té desactivat. Activa l'acceleració gràfica a la configuració o prova un altre navegador.",
        too_old: "Vivarium necessita WebAssembly amb SIMD, que aquest navegador no té o té desactivat. Actualitza'l o prova un altre navegador.",
        not_loaded: "No s'ha pogut carregar Vivarium. Comprova la connexió i torna a carregar la pàgina.",
        fault: "Vivarium s'ha aturat, potser per manca de memòria. Torna a carregar la pàgina per recuperar la feina desada.",
        copy_by_hand: "El navegador no deixa copiar a Vivarium. Copia tu aquest text.",
        paste_by_hand: "El navegador no deixa que Vivarium llegeixi el porta-retalls. Enganxa aquí.",
        close: "Tanca",
    },
};

const box = document.getElementById("message");
let has_spoken = false;

/** Covers the page with a message. Only the first counts, since later faults follow from it. */
export function say(id, cause = "") {
    if (has_spoken) {
        return;
    }
    has_spoken = true;
    const codes = navigator.languages.map((language) => language.split("-")[0]);
    box.lang = codes.find((code) => code in WORDS) ?? "en";
    const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });
    box.replaceChildren(paragraph(WORDS[box.lang][id]), paragraph(String(cause)));
    box.hidden = false;
}

/** Shows `text` in a field of the browser's own, which can always be copied from and pasted into. */
export function ask_by_hand(id, text) {
    const dialog = document.querySelector("dialog");
    const field = dialog.querySelector("textarea");
    const words = WORDS[document.documentElement.lang];
    dialog.querySelector("label").textContent = words[id];
    dialog.querySelector("button").textContent = words.close;
    field.value = text;
    dialog.showModal();
    field.select();
    field.onpaste = () => setTimeout(() => dialog.close());
    return new Promise((resolve) => (dialog.onclose = () => resolve(field.value)));
}

/** Uncovers the app. */
export function end_loading() {
    if (!has_spoken && !box.hidden) {
        box.hidden = true;
        performance.mark("board");
    }
}
