import { serveFetch } from '../serve-fetch.js';
import { answer, textOf } from './answer.js';

function refuseToStream(): never {
  throw new Error('The floor streams only through node:http');
}

serveFetch(async (request) => {
  const reply = await answer(await request.text(), refuseToStream);
  return new Response(textOf(reply), { headers: { 'content-type': 'application/json' } });
});
