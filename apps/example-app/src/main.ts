import { startShippingApp } from './shipping-app.js';

const { APP_SECRET, PORT = 4000 } = process.env;
if (!APP_SECRET) {
  console.error('Set APP_SECRET to the secret that the host signs its requests with.');
  process.exit(1);
}
const { url } = await startShippingApp({ secret: APP_SECRET, port: Number(PORT) });
console.log(`The shipping app and its manifest are at ${url}`);
