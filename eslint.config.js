import js from '@eslint/js';
import globals from 'globals';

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
  { ignores: ['service/web/**'], languageOptions: { globals: globals.node } },
  { files: ['service/web/**', 'tests/browser/**'], languageOptions: { globals: globals.browser } },
];
