// Node strips no types inside node_modules, so an installed package runs this bundle.
import { copyFile, rm } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import manifest from '../../../package.json' with { type: 'json' }

const at = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

await rm(at('dist'), { recursive: true, force: true })
await build({
  absWorkingDir: at('.'),
  entryPoints: ['apps/server/src/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node24',
  // The package's own dependencies are the native modules.
  external: Object.keys(manifest.dependencies),
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
})
await copyFile(at('apps/console/src/console.css'), at('dist/console.css'))
