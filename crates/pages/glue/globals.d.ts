/** wasm-bindgen's loader, which follows `boot.js` in the page. */
declare function wasm_bindgen(source: { module_or_path: Promise<Response> }): Promise<unknown>;

interface Window {
  /** The download of the page's module, begun by the page's first script. */
  sutjaModule?: Promise<Response>;
  /** Read by the backup page. */
  sutjaInstallOffer?: Event;
}
