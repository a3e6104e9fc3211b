export { type PostgresOptions, postgresBackend } from './stores/postgres.js';
