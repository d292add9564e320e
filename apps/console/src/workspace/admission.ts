import type { AccessRecorder } from '@throughline/audit'
import { findWorkspace, type Session, sessionCaller } from '@throughline/auth'
import type { Db } from '@throughline/event-log'
import { type Caller, Refusal } from '@throughline/events'

/** The user as a member of a workspace. Someone who is none goes on the installation's record, not on the workspace's. */
export function admitted(
  recorder: AccessRecorder,
  db: Db,
  session: Session,
  slug: string,
  call: string,
): Caller {
  try {
    return sessionCaller(db, session, slug)
  } catch (error) {
    recorder.requireRoom()
    const by = { actor: { kind: 'user', userId: session.userId }, workspaceId: null } as const
    if (error instanceof Refusal)
      recorder.record(by, call, [findWorkspace(db, slug)?.id ?? []].flat(), error.status)
    throw error
  }
}
