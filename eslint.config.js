import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["target", "dist", "e2e/test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["crates/pages/glue/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, wasm_bindgen: "readonly" },
    },
  },
);
