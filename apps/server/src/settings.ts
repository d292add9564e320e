import { createHmac } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { AuthSettings } from '@throughline/auth'
import type { Storage } from '@throughline/event-log'
import { Refusal } from '@throughline/events'
import type { NatsSettings } from '@throughline/projections'
import type { OidcSettings } from './oidc.ts'
import { type Setting, SETTINGS } from './setting-table.ts'

export interface Settings extends Storage {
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
  oidc: OidcSettings | undefined
  passwords: boolean
  groupRoles: AuthSettings['groupRoles']
  scimToken: string | undefined
}

const PREFIX = 'THROUGHLINE_'

type Name = keyof typeof SETTINGS

const KNOWN = Object.entries<Setting<unknown>>(SETTINGS).flatMap(([name, { isSecret }]) => [
  PREFIX + name,
  ...(isSecret ? [`${PREFIX}${name}_FILE`] : []),
])

function contentOf(name: string, file: string): string {
  try {
    return readFileSync(file, 'utf8').trim()
  } catch (error) {
    throw new Refusal(400, `${name} cannot be read`, { cause: error })
  }
}

function valueIn(
  env: NodeJS.ProcessEnv,
  name: string,
  { reader: [expected, parse], fallback, isSecret }: Setting<unknown>,
): unknown {
  const [typed, file] = [env[name]?.trim(), isSecret && env[`${name}_FILE`]?.trim()]
  if (typed && file) throw new Refusal(400, `Set ${name} or ${name}_FILE, not both`)
  const text = file ? contentOf(`${name}_FILE`, file) : typed || fallback
  if (text === undefined) return undefined
  const value = text === '' ? undefined : parse(text)
  if (value === undefined)
    throw new Refusal(400, file ? `${name}_FILE must hold ${expected}` : `${name} must be ${expected}`)
  return value
}

type ValueOf<Each> =
  | (Each extends Setting<infer Value> ? Value : never)
  | (Each extends { fallback: string } ? never : undefined)
type Values = { [Each in Name]: ValueOf<(typeof SETTINGS)[Each]> }

function valuesIn(env: NodeJS.ProcessEnv): Values {
  const unknown = Object.keys(env).find((name) => name.startsWith(PREFIX) && !KNOWN.includes(name))
  if (unknown)
    throw new Refusal(400, `${unknown} is not a setting`, { hint: `The settings are: ${KNOWN.join(', ')}.` })
  const entries = Object.entries<Setting<unknown>>(SETTINGS).map(([name, setting]) => [
    name,
    valueIn(env, PREFIX + name, setting),
  ])
  return Object.fromEntries(entries)
}

const TOGETHER: [Name, Name][] = [
  ['TLS_CERT_FILE', 'TLS_KEY_FILE'],
  ['NATS_CERT_FILE', 'NATS_KEY_FILE'],
  ['OIDC_ISSUER', 'OIDC_CLIENT_ID'],
]

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const set = valuesIn(env)
  for (const [one, other] of TOGETHER)
    if ((set[one] === undefined) !== (set[other] === undefined))
      throw new Refusal(400, `${PREFIX}${one} and ${PREFIX}${other} must be set together`)
  if (!set.PASSWORDS_ENABLED && !set.OIDC_ISSUER)
    throw new Refusal(
      400,
      `${PREFIX}PASSWORDS_ENABLED=false needs ${PREFIX}OIDC_ISSUER, or nobody could sign in`,
    )
  if (set.TLS_CERT_FILE && !set.PUBLIC_URL?.startsWith('https:'))
    throw new Refusal(400, `${PREFIX}TLS_CERT_FILE needs an https ${PREFIX}PUBLIC_URL`)
  if (set.DATABASE_URL && !set.SECRET)
    throw new Refusal(400, `${PREFIX}DATABASE_URL needs ${PREFIX}SECRET, and the same on every node`, {
      hint: 'An installation that is moving has it in the file "secret" of its data folder. For a new one, run "openssl rand -base64 32".',
    })

  const scopes = [...new Set(['openid', ...set.OIDC_SCOPES.split(/[\s,]+/)])].join(' ')
  return {
    dataDir: set.DATA_DIR,
    database: set.DATABASE_URL && {
      urls: set.DATABASE_URL,
      secretCheck: createHmac('sha256', set.SECRET ?? '')
        .update('database')
        .digest('hex'),
      timeoutSeconds: set.DATABASE_SECONDS,
    },
    host: set.HOST,
    port: set.PORT,
    publicUrl: set.PUBLIC_URL,
    trustedProxies: set.TRUSTED_PROXIES ?? [],
    tls:
      set.TLS_CERT_FILE && set.TLS_KEY_FILE
        ? { certFile: set.TLS_CERT_FILE, keyFile: set.TLS_KEY_FILE }
        : undefined,
    secret: set.SECRET,
    logLevel: set.LOG_LEVEL,
    metricsToken: set.METRICS_TOKEN,
    accessRetentionDays: set.ACCESS_RETENTION_DAYS,
    mcpEnabled: set.MCP_ENABLED,
    rateLimit: set.RATE_LIMIT,
    accessTokenSeconds: set.ACCESS_TOKEN_SECONDS,
    refreshGraceSeconds: set.REFRESH_GRACE_SECONDS,
    redirectSchemes: set.REDIRECT_SCHEMES ?? [],
    oidc:
      set.OIDC_ISSUER && set.OIDC_CLIENT_ID
        ? {
            issuer: set.OIDC_ISSUER,
            clientId: set.OIDC_CLIENT_ID,
            clientSecret: set.OIDC_CLIENT_SECRET,
            scopes,
            groupsClaim: set.OIDC_GROUPS_CLAIM,
          }
        : undefined,
    groupRoles: set.GROUP_ROLES ?? [],
    passwords: set.PASSWORDS_ENABLED,
    scimToken: set.SCIM_TOKEN,
    projectionsDir: set.PROJECTIONS_DIR,
    projectionTools: set.PROJECTION_TOOLS ?? [],
    projectionSeconds: set.PROJECTION_SECONDS,
    nats: set.NATS_URL && {
      urls: set.NATS_URL,
      stream: set.NATS_STREAM,
      credsFile: set.NATS_CREDS_FILE,
      caFile: set.NATS_CA_FILE,
      certFile: set.NATS_CERT_FILE,
      keyFile: set.NATS_KEY_FILE,
    },
  }
}

export const originOf = ({ publicUrl, port }: Settings): string =>
  publicUrl ?? new URL(`http://127.0.0.1:${port}`).origin
