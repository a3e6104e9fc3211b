/** True under `--stock-peers`: the peers then convert schemas as they do out of the box, on every request. */
export const stock: boolean = process.env.BENCH_STOCK_PEERS === 'true';

/** The key with which the peers sign request state. It protects nothing but made-up refunds on loopback. */
export const stateKey = 'a-key-for-the-benchmark-and-nothing-else';
