packages:
  - packages/*
  - apps/*
  - tests

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true

catalog:
  "@types/node": ^20.19.0
  undici: ^7.30.4
  zod: ^4.6.7

patchedDependencies:
  "@cfworker/json-schema": patches/@cfworker__json-schema.patch
  "@changesets/assemble-release-plan": patches/@changesets__assemble-release-plan.patch

permissions:
  arktype:
    skills: false
