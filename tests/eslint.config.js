import js from "@eslint/js";
import globals from "globals";

// Paths are relative to the repository's root, where `npm run lint` starts ESLint.
export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Titles are untrusted: insert them as text nodes.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDeclaration[source.value=/^\\./] > :matches(ImportDefaultSpecifier, ImportNamespaceSpecifier)",
          message: "The HTML export concatenates the modules, which supports only named imports.",
        },
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
