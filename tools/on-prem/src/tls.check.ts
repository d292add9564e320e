import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test } from 'tap'
import { commandLine } from '../../../apps/server/test/processes.ts'
import { scratch, until } from '../../../apps/server/test/world.ts'

function certificateIn(folder, days = 90) {
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')]
  const request = `req -x509 -newkey rsa:2048 -nodes -days ${days} -subj /CN=localhost -addext subjectAltName=DNS:localhost`
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' })
  return { cert, key }
}

async function completesARun(t, origin, cert) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(import.meta.dirname, 'agent.ts'), `${origin}/mcp/workspaces/acme`],
    {
      env: { NODE_EXTRA_CA_CERTS: cert },
    },
  )
  t.match(JSON.parse(stdout), { status: 'succeeded', taskStatus: 'in_review' })
}

const complaints = async (cli, env) =>
  JSON.parse((await cli.run(['doctor', '--json'], { env })).stdout).filter(({ status }) => status !== 'ok')

test("behind nginx, set up as deploy/nginx.conf has it, the SDK's client logs in and completes a run", async (t) => {
  const folder = scratch(t)
  const { cert } = certificateIn(folder)
  const origin = 'https://localhost'
  const cli = commandLine(t, undefined, {
    THROUGHLINE_PUBLIC_URL: origin,
    THROUGHLINE_TRUSTED_PROXIES: '127.0.0.1',
    THROUGHLINE_PORT: '8787',
  })
  await cli.furnish()
  const server = await cli.serve()
  const site = readFileSync(join(import.meta.dirname, '../../../deploy/nginx.conf'), 'utf8').replaceAll(
    /\/etc\/throughline|\/var\/log\/nginx/g,
    folder,
  )
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; pid ${folder}/pid; events {} http {\n${site}}`)
  const nginx = spawn('nginx', ['-c', join(folder, 'nginx.conf'), '-e', 'stderr'], {
    stdio: ['ignore', 2, 2],
  })
  t.teardown(() => nginx.kill() && once(nginx, 'exit'))
  await until(() => existsSync(join(folder, 'pid')))

  await completesARun(t, origin, cert)
  t.same(await complaints(cli, { NODE_EXTRA_CA_CERTS: cert }), [])
  t.match(await complaints(cli), [{ check: 'public URL', status: 'fault', mend: /NODE_EXTRA_CA_CERTS/ }])
  await server.stop('SIGTERM')
  const [, id] = /(\S+) POST \/oauth\/token 200/.exec(readFileSync(join(folder, 'throughline.log'), 'utf8'))
  t.match(
    await server.stderr,
    new RegExp(`"reqId":"${id}".*"route":"/oauth/token"`),
    "the two logs share a request's id",
  )
})

test('with a certificate of its own it does the same, and doctor sees that run out', async (t) => {
  const { cert, key } = certificateIn(scratch(t), 2)
  const origin = 'https://localhost:8443'
  const settings = {
    THROUGHLINE_PUBLIC_URL: origin,
    THROUGHLINE_PORT: '8443',
    THROUGHLINE_TLS_CERT_FILE: cert,
    THROUGHLINE_TLS_KEY_FILE: key,
  }
  const cli = commandLine(t, undefined, settings)
  await cli.furnish()
  t.match(await cli.run(['serve'], { env: { THROUGHLINE_TLS_KEY_FILE: certificateIn(scratch(t)).key } }), {
    code: 1,
    stderr: /cannot be used.*mismatch/,
  })
  t.match(await cli.run(['serve'], { env: { THROUGHLINE_PUBLIC_URL: '' } }), {
    code: 1,
    stderr: /needs an https THROUGHLINE_PUBLIC_URL/,
  })
  await cli.serve()
  await completesARun(t, origin, cert)
  t.match(await complaints(cli, { NODE_EXTRA_CA_CERTS: cert }), {
    0: { check: 'TLS', status: 'warning', mend: /Renew/ },
    length: 1,
  })
})
