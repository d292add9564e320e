import type { Authorize, Store } from '@throughline/event-log'
import type { Fingerprint } from '@throughline/events'

export interface ResearchContext {
  store: Store
  authorize: Authorize
  fingerprint: Fingerprint
}
