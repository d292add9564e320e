import cookie from '@fastify/cookie'
import csrfProtection from '@fastify/csrf-protection'
import formbody from '@fastify/formbody'
import helmet from '@fastify/helmet'
import { SESSION_MS } from '@throughline/auth'
import { isRecord, Refusal } from '@throughline/events'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'

declare module 'fastify' {
  interface FastifyRequest {
    sessionToken: string | undefined
  }
  interface FastifyReply {
    /** Starts the browser's session, or with undefined ends it. */
    setSession(token: string | undefined): void
  }
}

const POLICY = {
  'default-src': ["'none'"],
  'style-src': ["'self'"],
  'img-src': ["'self'", 'data:'],
  'base-uri': ["'none'"],
  'frame-ancestors': ["'none'"],
}

/** For the consent page: Chromium holds the redirect after a form to `form-action` too, and would stop Approve. */
export const LEAVES_THE_SITE = {
  helmet: { contentSecurityPolicy: { useDefaults: false, directives: POLICY } },
}

const MOST_FORM_BYTES = 64 * 1024

export const forged = (): Refusal =>
  new Refusal(403, 'This form has expired, or came from another site', {
    hint: 'Go back, reload the page and try again.',
  })

/** A form holds for one session, except the sign-in form, which may be open in a second tab while the first signs in. */
export const formHolder = ({ routeOptions, sessionToken }: FastifyRequest): string =>
  (routeOptions.url !== '/sign-in' && sessionToken) || 'nobody'

/** Cookies, forms and the headers that keep other sites from framing or forging them. */
export async function protectBrowsers(app: FastifyInstance, origin: string, csrfKey: string): Promise<void> {
  const secure = origin.startsWith('https:')
  // The prefix keeps a neighbouring subdomain from planting a cookie; browsers allow it only over HTTPS.
  const named = (name: string): string => `${secure ? '__Host-' : ''}throughline_${name}`
  const cookieOpts = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const

  app.removeAllContentTypeParsers()
  await app.register(formbody, { bodyLimit: MOST_FORM_BYTES })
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
    getUserInfo: formHolder,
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
  app.addHook('preHandler', (request, reply, done) => {
    if (request.method !== 'POST' || request.is404) return done()
    const { origin: from, host, 'sec-fetch-site': site = 'same-origin' } = request.headers
    const ours = from === undefined || from === origin || URL.parse(from)?.host === host
    return ours && site === 'same-origin' ? app.csrfProtection(request, reply, done) : done(forged())
  })
}

/** A form's or a query's values under one name. */
export function valuesOf(form: unknown, name: string): string[] {
  return [isRecord(form) ? form[name] : []].flat().filter((value) => typeof value === 'string')
}

export const valueOf = (form: unknown, name: string): string => valuesOf(form, name)[0] ?? ''
