import { statSync } from 'node:fs'
import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { type AuthSettings, isLoopbackHost } from '@throughline/auth'
import { Refusal, ROLES, SLUG } from '@throughline/events'

/** What a value must be, and a reader that gives undefined for any other. */
export type Reader<Value> = readonly [expected: string, read: (text: string) => Value | undefined]

export const anyText: Reader<string> = ['text', (text) => text]

export const wholeNumber = (least: number, most: number): Reader<number> => [
  `a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}`,
  (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
]

export const oneOf = (...words: string[]): Reader<string> => [
  `one of: ${words.join(', ')}`,
  (text) => words.find((word) => word === text.toLowerCase()),
]

export const listOf = (expected: string, accepts: (item: string) => boolean): Reader<string[]> => [
  `a comma-separated list of ${expected}`,
  (text) => {
    const items = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)
    return items.every(accepts) ? items : undefined
  },
]

export const origin: Reader<string> = [
  'an origin with no path, such as https://research.example.com, and HTTPS unless it is loopback',
  (text) => {
    const url = URL.parse(text)
    if (!url || url.href !== `${url.origin}/`) return undefined
    return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopbackHost(url.hostname))
      ? url.origin
      : undefined
  },
]

export const secret: Reader<string> = [
  'at least 32 characters',
  (text) => (text.length >= 32 ? text : undefined),
]

export const token: Reader<string> = [
  'at least 16 characters, with no space',
  (text) => (/^[!-~]{16,}$/.test(text) ? text : undefined),
]

export const path: Reader<string> = ['a path', (text) => resolve(text)]

export const file: Reader<string> = [
  'the path of a file that exists',
  (text) => (statSync(text, { throwIfNoEntry: false })?.isFile() ? resolve(text) : undefined),
]

function isNatsUrl(text: string): boolean {
  const { protocol = '', hostname, pathname = '', username, password } = URL.parse(text) ?? {}
  const isEscaped = !/%(?![\da-f]{2})/i.test(`${username} ${password}`)
  return ['nats:', 'tls:'].includes(protocol) && hostname !== '' && pathname.length <= 1 && isEscaped
}

export const natsUrls: Reader<string[]> = [
  'nats://HOST:PORT or tls://HOST:PORT, or several with commas between, with any USER:PASSWORD@ or TOKEN@ percent-encoded',
  (text) => {
    const urls = text.split(/\s*,\s*/)
    return urls.every(isNatsUrl) ? urls : undefined
  },
]

const SSL_MODES = ['disable', 'require', 'verify-ca', 'verify-full']
const URL_OPTIONS = ['sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'host', 'port', 'options']

/** Unless it is on this machine or the URL says otherwise, a host must prove itself by TLS. */
function withTls(url: URL): string {
  const { searchParams: options, hostname } = url
  const place = options.get('host') ?? hostname.toLowerCase()
  const mode =
    options.get('sslmode') ?? (isLoopbackHost(place) || /^(?:\/|%2f)/.test(place) ? 'disable' : 'verify-full')
  if (options.keys().some((name) => !URL_OPTIONS.includes(name)))
    throw new Refusal(400, `THROUGHLINE_DATABASE_URL must be given no options but: ${URL_OPTIONS.join(', ')}`)
  if (!SSL_MODES.includes(mode))
    throw new Refusal(
      400,
      `THROUGHLINE_DATABASE_URL must be given one of these as sslmode: ${SSL_MODES.join(', ')}`,
    )
  options.set('sslmode', mode)
  // The client otherwise takes every mode for verify-full.
  options.set('uselibpqcompat', 'true')
  return url.href
}

/** Gives one URL for each host. */
export const postgresUrls: Reader<string[]> = [
  'postgres://USER:PASSWORD@HOST:PORT/DATABASE, with the password percent-encoded, and commas between several HOST:PORT',
  (text) => {
    const [, start, hosts = '', rest] =
      /^(postgres(?:ql)?:\/\/(?:[^/?#]*@)?)([^/?#@]*)(\/[^/?#@]+(?:\?[^#]*)?)$/i.exec(text) ?? []
    const urls = hosts
      .split(',')
      .map((host) => URL.parse(`${start}${host.trim().replace(/^(?=:|$)/, 'localhost')}${rest}`))
    return urls.every((url) => url !== null) ? urls.map(withTls) : undefined
  },
]

export const streamName: Reader<string> = [
  'up to 64 letters, digits, hyphens or underscores',
  (text) => (/^[\w-]{1,64}$/.test(text) ? text : undefined),
]

const UNSAFE_SCHEMES = new Set(['http', 'https', 'javascript', 'data', 'vbscript', 'file', 'blob', 'about'])
export const isAppScheme = (scheme: string): boolean =>
  /^[a-z][a-z\d+.-]*$/.test(scheme) && !UNSAFE_SCHEMES.has(scheme)

export function isAddressOrRange(item: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(item) ?? []
  return isIP(address) > 0 && Number(bits) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128)
}

export const issuer: Reader<string> = [
  'an HTTPS address with no query, or an HTTP one on loopback',
  (text) => {
    const url = URL.parse(text)
    return url &&
      url.search === '' &&
      (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopbackHost(url.hostname)))
      ? text
      : undefined
  },
]

export const groupRoles: Reader<AuthSettings['groupRoles']> = [
  `a comma-separated list of GROUP=WORKSPACE:ROLE, each role one of: ${ROLES.join(', ')}`,
  (text) => {
    // A group's name may itself hold commas and equals signs, as a directory's names do.
    const entries = [...text.toLowerCase().matchAll(/\s*(\S.*?)\s*=\s*([^\s,=:]+)\s*:\s*(\w+)\s*(?:,|$)/gy)]
    const mapped = entries.flatMap(([, group = '', slug = '', typed]) => {
      const role = ROLES.find((each) => each === typed)
      return role && SLUG.test(slug) ? { group, slug, role } : []
    })
    const isWhole = entries.map(([entry]) => entry).join('') === text.toLowerCase()
    return isWhole && mapped.length === entries.length ? mapped : undefined
  },
]

const [yesOrNo, wordIn] = oneOf('true', 'false')
export const flag: Reader<boolean> = [
  yesOrNo,
  (text) => (wordIn(text) === undefined ? undefined : wordIn(text) === 'true'),
]
