export { createShop } from './app.js';
export { indexTerms } from './catalogue/search-terms.js';
export { openDatabase } from './database/database.js';
export { readSettings } from './settings.js';
