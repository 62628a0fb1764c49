import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // The page joins the files into one script, so they share their names.
    languageOptions: { sourceType: "script", ecmaVersion: 2023 },
    rules: {
      // TypeScript checks names, and knows those of the browser and of the other files.
      "no-undef": "off",
      "no-var": "error",
      "no-eval": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: use textContent.",
        })),
      ],
    },
  },
];
