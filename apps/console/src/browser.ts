import cookie, { type CookieSerializeOptions } from '@fastify/cookie'
import csrfProtection from '@fastify/csrf-protection'
import formbody from '@fastify/formbody'
import helmet from '@fastify/helmet'
import { SESSION_MS } from '@throughline/auth'
import { Refusal } from '@throughline/events'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { valueOf } from './forms/values.ts'

declare module 'fastify' {
  interface FastifyRequest {
    sessionToken: string | undefined
    /** Whether this browser has asked to see research as agents do. */
    viewsAsAgent: boolean
  }
  interface FastifyReply {
    /** Starts the browser's session, or with undefined ends it. */
    setSession(token: string | undefined): void
    viewAsAgent(wanted: boolean): void
  }
}

const POLICY = {
  'default-src': ["'none'"],
  'script-src': ["'self'"],
  'connect-src': ["'self'"],
  'style-src': ["'self'"],
  'img-src': ["'self'", 'data:'],
  'base-uri': ["'none'"],
  'frame-ancestors': ["'none'"],
}

/** For the consent page: Chromium holds the redirect after a form to `form-action` too, and would stop Approve. */
export const LEAVES_THE_SITE = {
  helmet: { contentSecurityPolicy: { useDefaults: false, directives: POLICY } },
}

// Room for 12,000 characters of company context in any script, once percent-encoded. A route may raise it.
const MOST_FORM_BYTES = 256 * 1024

export const forged = (): Refusal =>
  new Refusal(403, 'This form has expired, or came from another site', {
    hint: 'Go back, reload the page and try again.',
  })

/** Marks a form that is sent again after its session had ended. */
export const RESENT = '_resent'

/** Whether the browser itself says that one of our pages sent this. */
export const isFromOurPage = ({ headers }: FastifyRequest): boolean =>
  headers['sec-fetch-site'] === 'same-origin'

/** The holder of a form that outlives a sign-in, which may happen in a second tab. */
export const ANY_SESSION = 'nobody'

/** A form holds for one session, except the sign-in form. */
export const formHolder = ({ routeOptions, sessionToken }: FastifyRequest): string =>
  (routeOptions.url !== '/sign-in' && sessionToken) || ANY_SESSION

const holderOfSent = (request: FastifyRequest): string =>
  valueOf(request.body, RESENT) !== '' && isFromOurPage(request) ? ANY_SESSION : formHolder(request)

export function cookieFor(origin: string, name: string): { name: string; options: CookieSerializeOptions } {
  const secure = origin.startsWith('https:')
  // The prefix keeps a neighbouring subdomain from planting a cookie; browsers allow it only over HTTPS.
  return {
    name: `${secure ? '__Host-' : ''}throughline_${name}`,
    options: { path: '/', httpOnly: true, sameSite: 'lax', secure },
  }
}

/** Cookies, forms and the headers that keep other sites from framing or forging them. */
export async function protectBrowsers(app: FastifyInstance, origin: string, csrfKey: string): Promise<void> {
  const secure = origin.startsWith('https:')
  const named = (name: string): string => cookieFor(origin, name).name
  const { options: cookieOpts } = cookieFor(origin, '')

  app.removeAllContentTypeParsers()
  app.addHook('onRoute', (route) => void (route.bodyLimit ??= MOST_FORM_BYTES))
  await app.register(formbody)
  await app.register(cookie)
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: { ...POLICY, 'form-action': ["'self'"] } },
    xFrameOptions: { action: 'deny' },
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: secure && { includeSubDomains: false },
    // A client that logs in through a pop-up hears back through its opener.
    crossOriginOpenerPolicy: false,
  })
  await app.register(csrfProtection, {
    cookieKey: named('csrf'),
    cookieOpts,
    getUserInfo: holderOfSent,
    csrfOpts: { hmacKey: csrfKey, userInfo: true },
  })

  app.decorateRequest('sessionToken', {
    getter(this: FastifyRequest) {
      return this.cookies[named('session')] || undefined
    },
  })
  app.decorateReply('setSession', function (this: FastifyReply, token: string | undefined) {
    if (token === undefined) this.clearCookie(named('session'), cookieOpts)
    else this.setCookie(named('session'), token, { ...cookieOpts, maxAge: SESSION_MS / 1000 })
  })
  app.decorateRequest('viewsAsAgent', {
    getter(this: FastifyRequest) {
      return this.cookies[named('view')] === 'agent'
    },
  })
  app.decorateReply('viewAsAgent', function (this: FastifyReply, wanted: boolean) {
    this.setCookie(named('view'), wanted ? 'agent' : 'researcher', cookieOpts)
  })
  app.addHook('preHandler', (request, reply, done) => {
    if (request.method !== 'POST' || request.is404) return done()
    const { origin: from, host, 'sec-fetch-site': site = 'same-origin' } = request.headers
    const ours = from === undefined || from === origin || URL.parse(from)?.host === host
    return ours && site === 'same-origin' ? app.csrfProtection(request, reply, done) : done(forged())
  })
}
