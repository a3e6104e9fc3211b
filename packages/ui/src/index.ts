export { ui } from './extension.js';
export { forViewsOnly, showsIn } from './link.js';
export { defineView, type ViewSpec } from './view.js';
