// Every setting, without its prefix. The reader and the manual's page both come from this.
import { faultIn, ProjectionName } from '@throughline/events'
import * as is from './setting-readers.ts'

export interface Setting<Value> {
  reader: is.Reader<Value>
  meaning: string
  /** As the operator would type it. */
  fallback?: string
  /** It may also be the content of the file that NAME_FILE names. */
  isSecret?: true
}

const optional = <Value>(reader: is.Reader<Value>, meaning: string) => ({ reader, meaning })
const secret = <Value>(reader: is.Reader<Value>, meaning: string) => ({
  reader,
  meaning,
  isSecret: true as const,
})
const preset = <Value>(reader: is.Reader<Value>, fallback: string, meaning: string) => ({
  reader,
  meaning,
  fallback,
})

export const SETTINGS = {
  DATA_DIR: preset(is.path, './data', "Everything stored or, in a cluster, this node's own files"),
  HOST: preset(is.anyText, '127.0.0.1', 'Where to listen'),
  PORT: preset(is.wholeNumber(0, 65_535), '8787', 'Port 0 takes a free one'),
  PUBLIC_URL: optional(
    is.origin,
    'The origin that clients use, and the OAuth issuer. Without it, `http://127.0.0.1:PORT`',
  ),
  TRUSTED_PROXIES: optional(
    is.listOf('IP addresses or CIDR ranges', is.isAddressOrRange),
    'Whose `X-Forwarded-For` and `X-Request-Id` count',
  ),
  TLS_CERT_FILE: optional(
    is.file,
    'A certificate chain as PEM, to serve [HTTPS](installing.md#tls) without a proxy',
  ),
  TLS_KEY_FILE: optional(is.file, 'Its key'),
  SECRET: secret(
    is.secret,
    'The root of the signing keys. Without it, one is made in the data folder. A cluster requires it. Keep it unchanged: another gives a new export key, and forgets who was erased',
  ),
  LOG_LEVEL: preset(is.oneOf('debug', 'info', 'warn', 'error', 'silent'), 'info', 'How much is logged'),
  METRICS_TOKEN: secret(is.token, 'Opens [`/metrics`](installing.md#monitoring) to its holder'),
  ACCESS_RETENTION_DAYS: optional(
    is.wholeNumber(1, 36_500),
    '[Erases access records](audit.md#retention) after this many days',
  ),
  MCP_ENABLED: preset(is.flag, 'true', "The installation's MCP switch"),
  RATE_LIMIT: preset(
    is.wholeNumber(1, Number.MAX_SAFE_INTEGER),
    '600',
    'Calls a minute for each grant, on each node',
  ),
  ACCESS_TOKEN_SECONDS: preset(is.wholeNumber(1, 3600), '3600', 'How long an access token lives'),
  REFRESH_GRACE_SECONDS: preset(
    is.wholeNumber(0, 60),
    '0',
    'How long a refresh token that was just used gives the same successor again',
  ),
  REDIRECT_SCHEMES: optional(
    is.listOf("apps' own URL schemes, such as cursor", is.isAppScheme),
    'Further redirects that clients may register',
  ),
  OIDC_ISSUER: optional(is.issuer, 'The provider for [single sign-on](sign-on.md)'),
  OIDC_CLIENT_ID: optional(is.anyText, "Throughline's id there"),
  OIDC_CLIENT_SECRET: secret(is.anyText, 'Its secret, unless it is a public client'),
  OIDC_SCOPES: preset(is.anyText, 'email profile', 'What is asked for, besides `openid`'),
  OIDC_GROUPS_CLAIM: preset(is.anyText, 'groups', 'The claim that lists groups'),
  GROUP_ROLES: optional(is.groupRoles, 'Which [groups](sign-on.md#groups-and-roles) give which roles'),
  PASSWORDS_ENABLED: preset(is.flag, 'true', 'Whether anyone may sign in with a password'),
  SCIM_TOKEN: secret(is.secret, 'Opens [SCIM](sign-on.md#scim) to its holder'),
  DATABASE_URL: secret(
    is.postgresUrls,
    'PostgreSQL, as the log that the nodes of [a cluster](cluster.md) share',
  ),
  DATABASE_SECONDS: preset(
    is.wholeNumber(1, 600),
    '3',
    "How long it may take to answer, and a node may hold the log's lock",
  ),
  PROJECTIONS_DIR: optional(is.path, 'The folder of [custom projections](projections.md)'),
  PROJECTION_TOOLS: optional(
    is.listOf("projections' names", (name) => !faultIn(ProjectionName, name)),
    'Those whose queries may be MCP tools',
  ),
  PROJECTION_SECONDS: preset(
    is.wholeNumber(1, 3600),
    '10',
    'How long one of their handlers or queries may run',
  ),
  NATS_URL: secret(
    is.natsUrls,
    'Where [the feed](feed.md) goes, and how nodes wake one another. `tls://` insists on TLS. No other NATS server is contacted',
  ),
  NATS_STREAM: preset(
    is.streamName,
    'THROUGHLINE',
    "The stream. In lower case, it is the subjects' first part",
  ),
  NATS_CREDS_FILE: optional(is.file, "A NATS credentials file, with a user's JWT and seed"),
  NATS_CA_FILE: optional(
    is.file,
    "The authority that signed the NATS server's certificate, if Node does not know it",
  ),
  NATS_CERT_FILE: optional(is.file, 'A client certificate for NATS'),
  NATS_KEY_FILE: optional(is.file, 'Its key'),
} satisfies Record<string, Setting<unknown>>
