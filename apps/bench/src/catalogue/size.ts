/** How many tools a server process offers. The scale rows raise it. */
export const toolCount: number = Number(process.env.BENCH_TOOLS ?? 50);

/** How many resource templates a server process offers. The scale rows raise it. */
export const templateCount: number = Number(process.env.BENCH_TEMPLATES ?? 20);

/** The identity that every contender reports. */
export const info = { name: 'bench', version: '1.0.0' };
