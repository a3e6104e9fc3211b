import { defineResource, type Resource } from '@plinth-mcp/registry';

/** Where clients read the policy. */
export const POLICY_URI = 'shop://policy';

/** The terms of sale. */
export const POLICY = `# Terms of sale

- Prices are in cents, and include tax and delivery. You pay the price at checkout.
- A basket reserves nothing: stock goes to whoever checks out first.
- An order can be refunded once, in full. Give the shop its order id.
- Anyone who bought a product can review it.
`;

/** The terms are the same for everyone, so shared caches may keep them. */
export const policy: Resource = defineResource({
  name: 'policy',
  namespace: 'shop.store',
  description: 'The terms of sale: prices, stock, refunds and reviews',
  uri: POLICY_URI,
  mimeType: 'text/markdown',
  cache: { scope: 'public', ttlMs: 3_600_000 },
  read: () => POLICY,
});
