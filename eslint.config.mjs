// Lints the demo's page. `.ci/run` installs ESLint outside the checkout, and names that folder in NODE_PATH.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export default [
  {
    files: ["bot/demo/page/*.js"],
    languageOptions: { globals: require("globals").browser },
    rules: {
      ...require("@eslint/js").configs.recommended.rules,
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
