import js from '@eslint/js';
import globals from 'globals';

const forbidImports = (files, regex, message) =>
  ({ files: [files], rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } });

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-shadow': 'error',
      quotes: ['error', 'single', { avoidEscape: true }],
      semi: 'error',
    },
  },
  { ignores: ['service/web/**', 'examples/*/public/**'], languageOptions: { globals: globals.node } },
  { files: ['service/web/**', 'examples/*/public/**', 'tests/browser/**'], languageOptions: { globals: globals.browser } },
  // The playground's imports point one way: main.js, then a view, then lib/.
  forbidImports('service/web/lib/**', '/views/|/(main|navbar)\\.js$', 'lib/ knows no view.'),
  forbidImports('service/web/views/**', '^\\.\\./(?!\\.\\./lib/)', 'A view uses only its own folder and lib/.'),
];
