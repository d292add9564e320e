import type { Store } from '@throughline/event-log'

export interface AuthSettings {
  /** The public URL's bare origin. It is the OAuth issuer. */
  origin: string
  mcpEnabled: boolean
  accessTokenSeconds: number
  refreshGraceSeconds: number
  redirectSchemes: readonly string[]
}

export interface Auth {
  store: Store
  settings: AuthSettings
}

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
