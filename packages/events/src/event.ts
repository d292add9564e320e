import type { Static } from '@sinclair/typebox'
import type { Actor } from './caller.ts'
import { auditEvents } from './catalogue/audit.ts'
import { authEvents } from './catalogue/auth.ts'
import { erasureEvents } from './catalogue/erasure.ts'
import { federationEvents } from './catalogue/federation.ts'
import { operationEvents } from './catalogue/operation.ts'
import { projectionEvents } from './catalogue/projections.ts'
import { researchEvents } from './catalogue/research.ts'
import { taskEvents } from './catalogue/tasks.ts'

export const catalogue = {
  ...authEvents,
  ...federationEvents,
  ...researchEvents,
  ...taskEvents,
  ...auditEvents,
  ...erasureEvents,
  ...projectionEvents,
  ...operationEvents,
}
type Catalogue = typeof catalogue

export type EventType = keyof Catalogue
export type DataOf<T extends EventType> = Static<Catalogue[T]['data']>
export type PayloadsOf<T extends EventType> = Static<Catalogue[T]['payloads']>

export const isEventType = (type: string): type is EventType => Object.hasOwn(catalogue, type)

interface Fact<T extends EventType> {
  type: T
  workspaceId: { workspace: string; installation: null; either: string | null }[Catalogue[T]['level']]
  actor: Actor
  data: DataOf<T>
}

/** An event that a command has decided on and the log has not yet placed. */
export type Draft<T extends EventType = EventType> = {
  [K in T]: Fact<K> & { payloads?: PayloadsOf<K> }
}[T]

/** An event as projections see it. Any of its payloads may have been erased. */
export type Event<T extends EventType = EventType> = {
  [K in T]: Fact<K> & { position: number; version: number; time: string; payloads: Partial<PayloadsOf<K>> }
}[T]

/** Drafts an event in the caller's workspace. */
export const draft = <T extends EventType>(
  by: { actor: Actor; workspaceId: Fact<T>['workspaceId'] },
  type: T,
  data: DataOf<T>,
  payloads?: PayloadsOf<T>,
): Draft<T> => ({ type, workspaceId: by.workspaceId, actor: by.actor, data, payloads })
