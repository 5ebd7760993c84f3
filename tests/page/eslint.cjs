const { recommended } = require('@eslint/js').configs;

// Undefined names are left to the type checker, which knows the browser's and node's.
module.exports = [recommended, {
  languageOptions: { sourceType: 'script' },
  rules: { 'no-undef': 'off', curly: 'error', eqeqeq: 'error', 'prefer-const': 'error' },
}];
