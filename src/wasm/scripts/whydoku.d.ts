// What wasm-bindgen makes of `lib.rs`, as far as the worker uses it.
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function call(name: string, request: string): string;

declare global {
  /** Put at the top of `offline.js` when the site is written. */
  const SITE: { version: string; paths: string[] };
}
