// Usage: node scripts/set-repository.mjs <URL of the repository>
// npm accepts provenance only if a package's `repository` is the one whose workflow publishes it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const url = `git+${new URL(process.argv[2])}.git`;
for (const directory of readdirSync('packages').map((name) => `packages/${name}`)) {
  const file = `${directory}/package.json`;
  const manifest = { ...JSON.parse(readFileSync(file, 'utf8')), repository: { type: 'git', url, directory } };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}
