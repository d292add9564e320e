import type { Store } from '@throughline/event-log'
import type { Role } from '@throughline/events'

export interface AuthSettings {
  /** The public URL's bare origin. It is the OAuth issuer. */
  origin: string
  mcpEnabled: boolean
  accessTokenSeconds: number
  refreshGraceSeconds: number
  redirectSchemes: readonly string[]
  /** Whether anyone may sign in with a password. */
  passwords: boolean
  /** Which of the identity provider's groups, in lower case, give which role where. */
  groupRoles: readonly { group: string; slug: string; role: Role }[]
}

export interface Auth {
  store: Store
  settings: AuthSettings
}

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
