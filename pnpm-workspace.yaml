packages:
  - packages/*
  - apps/*
  - tools/checks
  - tools/packaging

allowBuilds:
  pnpm: true
  esbuild: false
  better-sqlite3: false

catalog:
  '@modelcontextprotocol/sdk': 1.32.3
  '@sinclair/typebox': 0.34.52
  '@fastify/formbody': 9.0.2
  canonicalize: 5.1.0
  fastify: 5.12.10
  markdown-it: 15.3.0

minimumReleaseAgeExclude:
  - entities@9.0.1
