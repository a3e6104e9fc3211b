import { createInterface } from 'node:readline';
import { answer, type Reply, textOf } from './answer.js';

const write = (message: Reply) => process.stdout.write(`${textOf(message)}\n`);

createInterface({ input: process.stdin }).on('line', (line) => {
  const reply = answer(line, write);
  if (reply instanceof Promise) reply.then(write);
  else write(reply);
});
