import { toStandardJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { jsonSchema } from '../index.js';

// Each makes an object schema whose one field is `v`.
export const plain = (field: object, options = {}) => jsonSchema({ type: 'object', properties: { v: field } }, options);
export const valibot = (field: v.GenericSchema) => toStandardJsonSchema(v.object({ v: field }));
