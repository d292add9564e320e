import { identityOf } from '@throughline/auth'
import { html } from 'hono/html'
import type { Html } from '../layout.ts'
import type { Visit } from '../workspace/visit.ts'

/** Who acted, and through which client. */
export function who({ db }: Visit, by: { userId: string | null; grantId?: string | null }): Html {
  const { name, email, client } = identityOf(db, by)
  return html`<bdi class="who" title="${email}">${name}</bdi>${client && html` with <bdi>${client}</bdi>`}`
}
