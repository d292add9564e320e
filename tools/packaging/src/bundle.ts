// Node strips no types inside node_modules, so an installed package runs this bundle.
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import manifest from '../../../package.json' with { type: 'json' }
import { type Component, manifestIn } from './components.ts'
import { writeDeclarations } from './declarations.ts'

const at = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

/** Gives the packages that went into it. */
export async function bundle(): Promise<Component[]> {
  await rm(at('dist'), { recursive: true, force: true })
  const { metafile } = await build({
    metafile: true,
    absWorkingDir: at('.'),
    entryPoints: {
      main: 'apps/server/src/main.ts',
      worker: 'apps/server/src/jobs/worker.ts',
      'projection-process': 'apps/server/src/projections/projection-process.ts',
      'feed-thread': 'apps/server/src/projections/feed-thread.ts',
      projection: 'packages/projections/src/public/index.ts',
    },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node26',
    // The package's own dependencies are the native modules, the thread pool, which starts a file of its own, and what its types name.
    external: Object.keys(manifest.dependencies),
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  })
  await writeDeclarations(at('.'))
  await cp(at('apps/console/assets'), at('dist/assets'), { recursive: true })

  // The bundle is a copy of these packages, and their licences ask to go with every copy.
  const bundled = new Set(
    Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  )
  const notices = []
  for (const folder of [...bundled].toSorted()) {
    const { name, version, license } = manifestIn(at(folder))
    const files = (await readdir(at(folder))).filter((file) => /^(?:licen[sc]e|copyright|notice)/i.test(file))
    const texts = await Promise.all(files.map((file) => readFile(at(`${folder}/${file}`), 'utf8')))
    notices.push([`# ${name} ${version} (${license})`, ...texts].join('\n\n'))
  }
  await writeFile(at('dist/NOTICES.txt'), notices.join('\n\n'))
  return Array.from(bundled, (folder) => manifestIn(at(folder)))
}

if (import.meta.main) await bundle()
