import { type HTMLElement, parse } from 'node-html-parser'

export interface Visit {
  status: number
  /** Where the browser is now. A redirect to another origin ends here, and is not followed. */
  url: URL
  headers: Headers
  page: HTMLElement
}

export interface Browser {
  cookies: Map<string, string>
  open(url: string | URL, init?: RequestInit): Promise<Visit>
  /** Submits the form that has the first named field, as filled in, with `values` typed or clicked over it. */
  submit(visit: Visit, values: Record<string, string | string[]>): Promise<Visit>
}

/** As much of a browser as a person needs to sign in and consent: cookies, redirects and plain forms. */
export function createBrowser(origin: string): Browser {
  const cookies = new Map<string, string>()

  async function open(address: string | URL, init: RequestInit = {}): Promise<Visit> {
    const url = new URL(address, origin)
    const sent = new Headers(init.headers)
    sent.set('cookie', Array.from(cookies, (cookie) => cookie.join('=')).join('; '))
    const response = await fetch(url, { ...init, redirect: 'manual', headers: sent })
    const { status, headers } = response
    for (const cookie of headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(cookie) ?? []
      cookies.set(name, value)
    }
    const page = parse(await response.text())
    const next = headers.has('location') ? new URL(headers.get('location') ?? '', url) : undefined
    return next?.origin === origin ? open(next) : { status, url: next ?? url, headers, page }
  }

  async function submit({ page, url }: Visit, values: Record<string, string | string[]>): Promise<Visit> {
    const form = page.querySelector(`[name="${Object.keys(values)[0]}"]`)?.closest('form')
    if (!form)
      throw new Error(`The page has no such form. It says: ${page.querySelector('main')?.structuredText}`)
    const body = new URLSearchParams()
    for (const input of form.querySelectorAll('input')) {
      const { name = '', value = '', type } = input.attributes
      if (!(name in values) && (type !== 'checkbox' || input.hasAttribute('checked')))
        body.append(name, value)
    }
    for (const [name, typed] of Object.entries(values))
      for (const value of [typed].flat()) body.append(name, value)
    return open(new URL(form.getAttribute('action') ?? '', url), { method: 'POST', body })
  }

  return { cookies, open, submit }
}

/** Follows an authorization URL, signs in if asked to, and gives the consent page. */
export async function reachConsent(
  browser: Browser,
  url: string | URL,
  account: { email: string; password: string },
): Promise<Visit> {
  const visit = await browser.open(url)
  return visit.url.pathname === '/sign-in'
    ? browser.submit(visit, { email: account.email, password: account.password })
    : visit
}
