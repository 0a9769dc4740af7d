// The font of the icons, which `packaging/subset-icons` has cut down to those that the app uses.

let bytes;

export async function load_icon_font() {
    const response = await fetch("icons.ttf");
    if (!response.ok) {
        throw new Error(`icons.ttf: ${response.status}`);
    }
    bytes = new Uint8Array(await response.arrayBuffer());
}

export const icon_font_bytes = () => bytes;
