// Anything that a browser in .browserslistrc lacks.

// The page works as well without these.
const ENHANCEMENTS = [
  "css-content-visibility",
  "css-resize",
  "css-scrollbar",
  "css-selection",
  "css-touch-action",
];
const REWRITTEN_BY_THE_BUILD = ["css-nesting"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: [...ENHANCEMENTS, ...REWRITTEN_BY_THE_BUILD] },
    ],
    // Too new as well, and not caught by the plug-in. The pattern finds alternative text.
    "declaration-property-value-disallowed-list": { content: [/["')]\s*\/\s*["']/] },
    "function-disallowed-list": ["light-dark"],
  },
};
