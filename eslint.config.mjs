import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    files: ["assets/phone/*.js"],
    // Guests bring old phones.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      // Guests' words must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
