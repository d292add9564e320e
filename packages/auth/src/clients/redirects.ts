const LOOPBACK_HOSTS = new Set(['127.0.0.1', '[::1]', 'localhost'])
const HTTP_LOOPBACK = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost))(?::\d{1,5})?(?=[/?]|$)/i

export const isLoopbackHost = (hostname: string): boolean => LOOPBACK_HOSTS.has(hostname)

/** Says why a redirect URI may not be registered, or gives undefined when it may. */
export function redirectFault(uri: string, schemes: readonly string[]): string | undefined {
  // Parsers disagree about spaces, controls and backslashes, so a URI with one could lead elsewhere than it shows.
  const url = /^[!-~]+$/.test(uri) && !uri.includes('\\') ? URL.parse(uri) : null
  if (!url) return 'is not an absolute URI'
  if (uri.includes('#')) return 'has a fragment'
  if (url.username !== '' || url.password !== '' || /^[^/]*\/\/[^/?]*@/.test(uri)) return 'holds credentials'
  const scheme = url.protocol.slice(0, -1)
  if (scheme === 'https' || scheme === 'http') {
    if (!/^https?:\/\/[^/]/i.test(uri)) return 'is not an absolute URI'
    if (scheme === 'http' && !HTTP_LOOPBACK.test(uri))
      return 'must be HTTPS, or HTTP on 127.0.0.1, [::1] or localhost'
    return undefined
  }
  return schemes.includes(scheme)
    ? undefined
    : `has the scheme "${scheme}", which the operator has not listed in THROUGHLINE_REDIRECT_SCHEMES`
}

const withoutLoopbackPort = (uri: string): string => uri.replace(HTTP_LOOPBACK, '$1')

/** Exact comparison, except for the port of an HTTP loopback redirect (RFC 8252, section 7.3). */
export const redirectMatches = (registered: string, asked: string): boolean =>
  withoutLoopbackPort(registered) === withoutLoopbackPort(asked)
