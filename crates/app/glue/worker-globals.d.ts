/** The hash that names this release. */
declare const RELEASE: string;
/** The paths, from the site's root, that offline play needs. */
declare const FILES: string[];
/** The path of the 2048 coach's module, which is cached only once it is asked for. */
declare const ON_REQUEST: string;

/** The path of a coach's module, from the site's root. */
declare const MODULE: string;
type DataFile = { path: string; length: number };
/** The value network, for the coach that has one. */
declare const NETWORK: DataFile | null;
/** The opening book, for the coach that has one. */
declare const BOOK: DataFile | null;
/** wasm-bindgen's loader, which then holds the module's exports. */
declare const wasm_bindgen: {
  (source: { module_or_path: Promise<ArrayBuffer> }): Promise<unknown>;
  answer(question: Uint8Array): Uint8Array;
  /** Whether the engine, as this browser compiled it, gives the native one's fingerprint. */
  is_sound(): boolean;
  load(data: Uint8Array): boolean;
};
