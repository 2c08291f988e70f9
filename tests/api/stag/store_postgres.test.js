import { startPostgres } from '../../support/postgres.js';
import { testStore } from './store_suite.js';

const postgres = await startPostgres();
await testStore('PostgreSQL', () => postgres.newDatabase().url);
