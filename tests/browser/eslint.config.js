import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/target/"] },
  js.configs.recommended,
  {
    files: ["assets/loader.js", "assets/prerendered.js", "assets/watchdog.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["assets/service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
