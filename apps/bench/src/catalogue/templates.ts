import { template } from './handlers.js';
import { templateCount } from './size.js';

/** Every resource template. */
export const templates = Array.from({ length: templateCount }, (_, shelf) => template(shelf));
