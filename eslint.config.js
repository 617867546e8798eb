import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "crates/server/types/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": ["error", { destructuring: "all" }], "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  { files: ["crates/server/web/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["crates/server/web/**"], languageOptions: { globals: globals.node } },
  // Tests also hand functions to the page.
  { files: ["crates/server/browser-tests/**"], languageOptions: { globals: globals.browser } },
];
