import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { basename, join } from 'node:path'
import { test } from 'tap'
import { scratch } from '../../../apps/server/test/world.ts'

const NOBODY = { uid: 65_534, gid: 65_534 }

test('unpacked by a user who is not root, with only loopback and no Node on the PATH, it runs the demo and serves', async (t) => {
  t.same(Object.keys(networkInterfaces()), ['lo'])
  const folder = scratch(t)
  cpSync(process.env.RELEASE, folder, { recursive: true })
  const archive = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tar.gz')),
  )
  for (const path of [folder, archive, `${archive}.sha256`]) chmodSync(path, 0o777)
  mkdirSync(join(folder, 'path'))
  for (const tool of ['sh', 'tar', 'gzip', 'sha256sum', 'dirname', 'readlink'])
    symlinkSync(execFileSync('which', [tool], { encoding: 'utf8' }).trim(), join(folder, 'path', tool))
  const root = join(folder, basename(archive, '.tar.gz'))
  const env = {
    PATH: join(folder, 'path'),
    TMPDIR: folder,
    THROUGHLINE_PORT: '0',
    THROUGHLINE_PROJECTIONS_DIR: join(root, 'examples/projections'),
  }
  const options = { ...NOBODY, cwd: folder, env }
  const run = (...command) =>
    execFileSync(command[0], command.slice(1), {
      ...options,
      encoding: 'utf8',
      input: 'a long enough password',
    })

  run('sha256sum', '--check', `${archive}.sha256`)
  run('tar', '-xzf', archive)
  run('sh', '-ec', 'cd "$0" && sha256sum --check --quiet SHA256SUMS', root)
  symlinkSync(join(root, 'throughline'), join(folder, 'path/throughline'))
  const json = (...args) => JSON.parse(run('throughline', ...args, '--json'))
  t.match(json('demo').steps.at(-1).step, /^Second attempt/)

  const server = spawn('throughline', ['serve', '--json'], {
    ...options,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  t.teardown(() => server.kill('SIGKILL'))
  const { setupUrl, port } = JSON.parse((await once(server.stdout, 'data'))[0])
  t.match(await (await fetch(setupUrl)).text(), /name="password"/)
  json('user', 'add', 'owner@example.com', '--password-stdin')
  json('workspace', 'add', 'acme', '--owner', 'owner@example.com')
  t.match(json('projection', 'query', 'lead-time', 'summary', '--workspace', 'acme'), { behind: 0 })
  json('backup', 'backup.db')
  env.THROUGHLINE_PORT = String(port)
  t.same(
    json('doctor').filter(({ status }) => status !== 'ok'),
    [],
  )
  server.kill('SIGTERM')
  t.same(await once(server, 'exit'), [0, null])

  const { components } = JSON.parse(readFileSync(join(root, 'sbom.cdx.json'), 'utf8'))
  const versions = Object.fromEntries(components.map(({ name, version }) => [name, version]))
  t.equal(`v${versions[`node-linux-${process.arch}`]}\n`, run(join(root, 'node/bin/node'), '--version'))
  t.hasProps(versions, ['fastify', 'better-sqlite3', 'nats', 'mammoth'])
})
