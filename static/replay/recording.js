/** The recording that the page carries: as JSON, or on a static site as gzip in base 64. */

/**
 * @param {HTMLScriptElement} script
 * @returns {Promise<import("./types.js").Recording>}
 */
export async function readRecording({ type, text }) {
  if (type === "application/json") return JSON.parse(text);
  const packed = new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
