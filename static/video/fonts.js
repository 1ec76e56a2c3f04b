/** A server has few fonts. Unifont stands in for the characters that it has none for. */

const FILES = ["unifont", "unifont_upper"];
const IN_NO_FONT = "\u{10FFFF}";

/** @param {string} text */
export async function loadFontsFor(text) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true })
  );
  pen.font = "20px sans-serif";
  const drawn = (/** @type {string} */ character) => {
    pen.clearRect(0, 0, 32, 32);
    pen.fillText(character, 4, 24);
    return pen.getImageData(0, 0, 32, 32).data.join();
  };
  const box = drawn(IN_NO_FONT);
  const missing = [...new Set(text)].filter((character) => drawn(character) === box);
  // Only those, since a named font comes before any better one that the system would choose.
  const unicodeRange = missing.map((character) => `U+${character.codePointAt(0)?.toString(16)}`).join();
  for (const file of missing.length ? FILES : []) {
    const address = new URL(`../vendor/unifont/${file}.woff2`, import.meta.url);
    document.fonts.add(new FontFace("Unifont", `url(${address})`, { unicodeRange, weight: "100 900" }));
  }
  await Promise.all([...document.fonts].map((font) => font.load()));
}
