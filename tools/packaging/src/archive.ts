// Makes the offline archive for this platform: node tools/packaging/src/archive.ts [FOLDER]
import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import manifest from '../../../package.json' with { type: 'json' }
import { bundle } from './bundle.ts'
import { type Component, installedWith, manifestIn } from './components.ts'

/** The release that the archive carries. */
const NODE = '26.15.1'

const checkout = fileURLToPath(new URL('../../..', import.meta.url))
const out = resolve(process.argv[2] ?? 'release')
const platform = `${process.platform}-${process.arch}`
const name = `throughline-${manifest.version}-${platform}`

const LAUNCHER = `#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
exec "$here/node/bin/node" "$here/bin/throughline.js" "$@"
`

const described = ({ name: each, version, license }: Component, type = 'library'): object => ({
  type,
  name: each,
  version,
  purl: `pkg:npm/${each.replace('@', '%40')}@${version}`,
  licenses: license ? [{ expression: license }] : undefined,
})

const sumsOf = (folder: string, files: readonly string[]): string =>
  files.map((file) => `${hash('sha256', readFileSync(join(folder, file)))}  ${file}\n`).join('')

const scratch = mkdtempSync(join(tmpdir(), 'throughline-archive-'))
try {
  const root = join(scratch, name)
  const bundled = await bundle()
  for (const path of [...manifest.files, 'package.json', 'README.md', 'CHANGELOG.md'])
    cpSync(join(checkout, path), join(root, path), { recursive: true })

  const external = installedWith(
    Object.keys(manifest.dependencies).filter((each) => !each.startsWith('@types/')),
    checkout,
  )
  // The SQLite driver comes with its C sources, and with a binary for every platform.
  const isNeeded = (path: string): boolean =>
    !/^(?:node_modules|deps)$/.test(path) && (!path.startsWith('prebuilds/') || path.includes(`/${platform}`))
  for (const [each, folder] of external)
    cpSync(folder, join(root, 'node_modules', each), {
      recursive: true,
      filter: (path) => isNeeded(relative(folder, path)),
    })

  // The installed Node may be a bare binary, and its licence must go with it.
  const packed = execFileSync('npm', ['pack', '--silent', `node-${platform}@${NODE}`], {
    cwd: scratch,
    encoding: 'utf8',
  })
  execFileSync('tar', ['--extract', '--file', packed.trim()], { cwd: scratch })
  const node = join(scratch, 'package')
  for (const path of ['bin/node', 'LICENSE']) cpSync(join(node, path), join(root, 'node', path))
  writeFileSync(join(root, 'throughline'), LAUNCHER, { mode: 0o755 })

  const libraries = new Map(
    [...bundled, ...Array.from(external.values(), manifestIn)].map((each) => [
      `${each.name}@${each.version}`,
      each,
    ]),
  )
  const sbom = {
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { component: { type: 'application', name: manifest.name, version: manifest.version } },
    components: [
      described(manifestIn(node), 'platform'),
      ...Array.from(libraries.values(), (each) => described(each)),
    ],
  }
  writeFileSync(join(root, 'sbom.cdx.json'), `${JSON.stringify(sbom, null, 2)}\n`)
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  writeFileSync(
    join(root, 'SHA256SUMS'),
    sumsOf(root, files.map((entry) => relative(root, join(entry.parentPath, entry.name))).toSorted()),
  )

  mkdirSync(out, { recursive: true })
  const archive = `${name}.tar.gz`
  execFileSync('tar', [
    '--create',
    '--gzip',
    '--owner=0',
    '--group=0',
    '--mode=go=rX',
    '--file',
    join(out, archive),
    '--directory',
    scratch,
    name,
  ])
  writeFileSync(join(out, `${archive}.sha256`), sumsOf(out, [archive]))
  console.log(join(out, archive))
} finally {
  rmSync(scratch, { recursive: true })
}
