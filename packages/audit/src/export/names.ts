import type { Db, Envelope } from '@throughline/event-log'
import { type Actor, isRecord } from '@throughline/events'
import type { Directory } from '../context.ts'
import { actorOf } from '../trail/actors.ts'
import type { Entry } from '../trail/entries.ts'

export interface NamedActor extends Actor {
  name?: string | null
  email?: string | null
  /** The name of its client or service token. */
  client?: string | null
}

/** Says who the ids of one export are, and remembers each that it was asked about. */
export interface Names {
  actorOf(entry: Pick<Entry, 'actor' | 'caller'>): NamedActor
  user(id: string): ReturnType<Directory['user']>
  workspace(id: string | null): ReturnType<Directory['workspace']>
  /** Notes everyone whom an envelope names. */
  meet(envelope: Envelope): void
  /** One line for each workspace, user, client and grant met so far. */
  lines(): Generator<string>
}

export function namesFrom(directory: Directory, db: Db): Names {
  function remembered<Found>(lookUp: (db: Db, id: string) => Found | undefined) {
    const met = new Map<string, Found | undefined>()
    return { met, of: (at: Db, id: string) => (met.has(id) ? met : met.set(id, lookUp(at, id))).get(id) }
  }
  const known = {
    workspace: remembered(directory.workspace),
    user: remembered(directory.user),
    client: remembered(directory.client),
    grant: remembered(directory.grant),
  }
  const through: Directory = {
    workspace: known.workspace.of,
    user: known.user.of,
    client: known.client.of,
    grant: known.grant.of,
  }

  function describe({
    userId,
    grantId,
    clientId,
  }: Record<string, unknown>): Pick<NamedActor, 'name' | 'email' | 'client'> {
    const grant = typeof grantId === 'string' ? through.grant(db, grantId) : undefined
    const [user, client] = [userId ?? grant?.userId, clientId ?? grant?.clientId]
    if (typeof client === 'string') through.client(db, client)
    return { ...(typeof user === 'string' && through.user(db, user)), client: grant?.name }
  }

  return {
    actorOf(entry) {
      const actor = actorOf(through, db, entry)
      return { ...actor, ...describe(actor) }
    },
    user: (id) => through.user(db, id),
    workspace: (id) => (id === null ? undefined : through.workspace(db, id)),
    meet({ workspaceId, actor, data }) {
      if (workspaceId !== null) through.workspace(db, workspaceId)
      for (const ids of [actor, data]) if (isRecord(ids)) describe(ids)
    },
    *lines() {
      for (const [kind, { met }] of Object.entries(known))
        for (const [id, found] of met) if (found) yield `${JSON.stringify({ kind, id, ...found })}\n`
    },
  }
}
