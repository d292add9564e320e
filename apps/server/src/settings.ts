import { readFileSync, statSync } from 'node:fs'
import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { isLoopbackHost } from '@throughline/auth'
import { faultIn, ProjectionName, Refusal } from '@throughline/events'
import type { NatsSettings } from '@throughline/projections'

export interface Settings {
  dataDir: string
  host: string
  port: number
  /** Undefined when it follows from the port. */
  publicUrl: string | undefined
  secret: string | undefined
  mcpEnabled: boolean
  rateLimit: number
  accessTokenSeconds: number
  refreshGraceSeconds: number
  redirectSchemes: string[]
  trustedProxies: string[]
  logLevel: string
  /** Undefined when access records are kept for good. */
  accessRetentionDays: number | undefined
  projectionsDir: string | undefined
  /** The projections whose queries may be MCP tools, in lower case. */
  projectionTools: string[]
  projectionSeconds: number
  nats: NatsSettings | undefined
  tls: { certFile: string; keyFile: string } | undefined
  metricsToken: string | undefined
}

/** What a value must be, and a reader that gives undefined for any other. */
type Reader<Value> = readonly [expected: string, read: (text: string) => Value | undefined]

const anyText: Reader<string> = ['text', (text) => text]

const wholeNumber = (least: number, most: number): Reader<number> => [
  `a whole number from ${least} to ${most}`,
  (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
]

const oneOf = (...words: string[]): Reader<string> => [
  `one of: ${words.join(', ')}`,
  (text) => words.find((word) => word === text.toLowerCase()),
]

const listOf = (expected: string, accepts: (item: string) => boolean): Reader<string[]> => [
  `a comma-separated list of ${expected}`,
  (text) => {
    const items = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)
    return items.every(accepts) ? items : undefined
  },
]

const origin: Reader<string> = [
  'an origin with no path, such as https://research.example.com, and HTTPS unless it is loopback',
  (text) => {
    const url = URL.parse(text)
    if (!url || url.href !== `${url.origin}/`) return undefined
    return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopbackHost(url.hostname))
      ? url.origin
      : undefined
  },
]

const secret: Reader<string> = ['at least 32 characters', (text) => (text.length >= 32 ? text : undefined)]

const token: Reader<string> = [
  'at least 16 characters, with no space',
  (text) => (/^[!-~]{16,}$/.test(text) ? text : undefined),
]

const path: Reader<string> = ['a path', (text) => resolve(text)]

const file: Reader<string> = [
  'the path of a file that exists',
  (text) => (statSync(text, { throwIfNoEntry: false })?.isFile() ? resolve(text) : undefined),
]

function isNatsUrl(text: string): boolean {
  const { protocol = '', hostname, pathname = '', username, password } = URL.parse(text) ?? {}
  const isEscaped = !/%(?![\da-f]{2})/i.test(`${username} ${password}`)
  return ['nats:', 'tls:'].includes(protocol) && hostname !== '' && pathname.length <= 1 && isEscaped
}

const natsUrls: Reader<string[]> = [
  'nats://HOST:PORT or tls://HOST:PORT, or several with commas between, with any USER:PASSWORD@ or TOKEN@ percent-encoded',
  (text) => {
    const urls = text.split(/\s*,\s*/)
    return urls.every(isNatsUrl) ? urls : undefined
  },
]

const streamName: Reader<string> = [
  'up to 64 letters, digits, hyphens or underscores',
  (text) => (/^[\w-]{1,64}$/.test(text) ? text : undefined),
]

const UNSAFE_SCHEMES = new Set(['http', 'https', 'javascript', 'data', 'vbscript', 'file', 'blob', 'about'])
const isAppScheme = (scheme: string): boolean =>
  /^[a-z][a-z\d+.-]*$/.test(scheme) && !UNSAFE_SCHEMES.has(scheme)

function isAddressOrRange(item: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(item) ?? []
  return isIP(address) > 0 && Number(bits) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128)
}

const PREFIX = 'THROUGHLINE_'

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const known: string[] = []
  function read<Value>(suffix: string, [expected, parse]: Reader<Value>): Value | undefined {
    const name = PREFIX + suffix
    known.push(name)
    const text = env[name]?.trim()
    if (!text) return undefined
    const value = parse(text)
    if (value === undefined) throw new Refusal(400, `${name} must be ${expected}`)
    return value
  }

  /** A secret may also be the content of the file that NAME_FILE names. */
  function readSecret<Value>(suffix: string, reader: Reader<Value>): Value | undefined {
    const [name, [expected, parse]] = [`${PREFIX}${suffix}_FILE`, reader]
    const [direct, from] = [read(suffix, reader), read(`${suffix}_FILE`, path)]
    if (from === undefined) return direct
    if (direct !== undefined) throw new Refusal(400, `Set ${PREFIX}${suffix} or ${name}, not both`)
    let text: string
    try {
      text = readFileSync(from, 'utf8').trim()
    } catch (error) {
      throw new Refusal(400, `${name} cannot be read`, { cause: error })
    }
    const value = parse(text)
    if (value === undefined) throw new Refusal(400, `${name} must hold ${expected}`)
    return value
  }

  function readKeyPair(of: string): Settings['tls'] {
    const [certFile, keyFile] = [read(`${of}_CERT_FILE`, file), read(`${of}_KEY_FILE`, file)]
    if (certFile !== undefined && keyFile !== undefined) return { certFile, keyFile }
    if (certFile ?? keyFile)
      throw new Refusal(400, `${PREFIX}${of}_CERT_FILE and ${PREFIX}${of}_KEY_FILE must be set together`)
    return undefined
  }

  const urls = readSecret('NATS_URL', natsUrls)
  const nats = {
    stream: read('NATS_STREAM', streamName) ?? 'THROUGHLINE',
    credsFile: read('NATS_CREDS_FILE', file),
    caFile: read('NATS_CA_FILE', file),
    ...readKeyPair('NATS'),
  }

  const settings: Settings = {
    dataDir: resolve(read('DATA_DIR', anyText) ?? 'data'),
    host: read('HOST', anyText) ?? '127.0.0.1',
    port: read('PORT', wholeNumber(0, 65_535)) ?? 8787,
    publicUrl: read('PUBLIC_URL', origin),
    secret: readSecret('SECRET', secret),
    tls: readKeyPair('TLS'),
    metricsToken: readSecret('METRICS_TOKEN', token),
    mcpEnabled: read('MCP_ENABLED', oneOf('true', 'false')) !== 'false',
    rateLimit: read('RATE_LIMIT', wholeNumber(1, Number.MAX_SAFE_INTEGER)) ?? 600,
    accessTokenSeconds: read('ACCESS_TOKEN_SECONDS', wholeNumber(1, 3600)) ?? 3600,
    refreshGraceSeconds: read('REFRESH_GRACE_SECONDS', wholeNumber(0, 60)) ?? 0,
    redirectSchemes:
      read('REDIRECT_SCHEMES', listOf("apps' own URL schemes, such as cursor", isAppScheme)) ?? [],
    trustedProxies: read('TRUSTED_PROXIES', listOf('IP addresses or CIDR ranges', isAddressOrRange)) ?? [],
    accessRetentionDays: read('ACCESS_RETENTION_DAYS', wholeNumber(1, 36_500)),
    projectionsDir: read('PROJECTIONS_DIR', path),
    projectionTools:
      read(
        'PROJECTION_TOOLS',
        listOf("projections' names", (name) => !faultIn(ProjectionName, name)),
      ) ?? [],
    projectionSeconds: read('PROJECTION_SECONDS', wholeNumber(1, 3600)) ?? 10,
    nats: urls && { urls, ...nats },
    logLevel: read('LOG_LEVEL', oneOf('debug', 'info', 'warn', 'error', 'silent')) ?? 'info',
  }
  if (settings.tls && !settings.publicUrl?.startsWith('https:'))
    throw new Refusal(400, `${PREFIX}TLS_CERT_FILE needs an https ${PREFIX}PUBLIC_URL`)
  const unknown = Object.keys(env).find((name) => name.startsWith(PREFIX) && !known.includes(name))
  if (unknown)
    throw new Refusal(400, `${unknown} is not a setting`, { hint: `The settings are: ${known.join(', ')}.` })
  return settings
}

export const originOf = ({ publicUrl, port }: Settings): string =>
  publicUrl ?? new URL(`http://127.0.0.1:${port}`).origin
