import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["**/sandbox/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDeclaration",
          message:
            "Use import(). Firefox counts a static import as another worker, which the sandbox's policy forbids.",
        },
      ],
    },
  },
];
