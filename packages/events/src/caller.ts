import { type Static, Type } from '@sinclair/typebox'
import { Refusal } from './refusal.ts'
import { Choice, Id, Strict } from './values.ts'

export const ROLES = ['viewer', 'member', 'admin', 'owner'] as const
export type Role = (typeof ROLES)[number]

/** The only scopes that OAuth grants. */
export const MCP_SCOPES = ['workspace:read', 'tasks:read', 'implementation:write'] as const
export const SCOPES = [...MCP_SCOPES, 'research:write', 'audit:read', 'workspace:admin'] as const
export type Scope = (typeof SCOPES)[number]

export const Actor = Strict({
  kind: Choice(['operator', 'user', 'grant', 'stranger', 'system', 'provider']),
  userId: Type.Optional(Id),
  grantId: Type.Optional(Id),
  clientId: Type.Optional(Id),
})
export type Actor = Static<typeof Actor>

export const OPERATOR: Actor = { kind: 'operator' }
export const STRANGER: Actor = { kind: 'stranger' }
/** The identity provider. */
export const PROVIDER: Actor = { kind: 'provider' }
export const SYSTEM: Actor = { kind: 'system' }

/** Someone acting in one workspace, as the read models stood when they were identified. */
export interface Caller {
  actor: Actor
  workspaceId: string
  role: Role
  /** What the credential carries, whatever the role allows today. */
  granted: readonly Scope[]
  /** What the caller may do: the granted scopes that the role still allows. */
  scopes: readonly Scope[]
  /** Reads research text as it was written. Only a researcher's own pages ask for that; no tool does. */
  unscrubbed?: true
  /** Came by the REST API, which the MCP switches and the plan do not close. */
  overApi?: true
}

export function requireScope(caller: Caller, scope: Scope): void {
  if (caller.scopes.includes(scope)) return
  if (caller.granted.includes(scope) || caller.role === 'viewer') {
    throw new Refusal(403, `The ${caller.role} role does not allow ${scope}`, {
      hint: 'Ask a workspace admin for a higher role. tools/list shows what this connection may call.',
    })
  }
  throw new Refusal(403, `This connection lacks the scope ${scope}`, {
    hint: `Ask the user to log in again and allow ${scope}. tools/list shows what this connection may call.`,
  })
}

export const seesDrafts = (caller: Caller): boolean => caller.role !== 'viewer'
export const administers = (caller: Caller): boolean => caller.role === 'admin' || caller.role === 'owner'
