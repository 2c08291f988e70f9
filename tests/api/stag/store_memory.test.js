import { testStore } from './store_suite.js';

await testStore('memory', () => 'memory');
