// npm accepts provenance only if a package's `repository` is the one whose workflow publishes it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) {
  console.error('Only the release workflow publishes. See docs/releasing.md.');
  process.exit(1);
}

const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
for (const directory of readdirSync('packages').map((name) => `packages/${name}`)) {
  const file = `${directory}/package.json`;
  const manifest = { ...JSON.parse(readFileSync(file, 'utf8')), repository: { type: 'git', url, directory } };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}
