import { testStore } from './store_suite.js';
import { newSqliteFile } from './support.js';

await testStore('SQLite', newSqliteFile);
