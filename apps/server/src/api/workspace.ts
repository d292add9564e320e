import { Type } from '@sinclair/typebox'
import { eventsAfter } from '@throughline/audit'
import {
  invite,
  listConnections,
  listMembers,
  removeMember,
  requireMember,
  revokeGrant,
  setMember,
} from '@throughline/auth'
import { Choice, Count, Id, notFound, Nullable, ROLES, SCOPES, Strict, Text, Time } from '@throughline/events'
import { paged } from '@throughline/mcp-gateway'
import {
  answerAsJson,
  askProjection,
  callNameOf,
  findQuery,
  queriesFor,
  statesOf,
} from '@throughline/projections'
import { asTool, listing, type Operation, operation } from './operation.ts'

const [Role, Name, nothing] = [Choice(ROLES), Type.String(), Strict({})]
const listOf = (fields: Parameters<typeof Type.Object>[0]) => Type.Array(Type.Object(fields))
const scope = 'workspace:admin'

export const workspaceOperations: Operation[] = [
  asTool('get_workspace_context', 'GET ', "Get the workspace, and the token's role and scopes"),
  operation(
    {
      name: 'list_members',
      route: 'GET /members',
      summary: 'List members',
      scope,
      input: nothing,
      output: Type.Object({
        items: listOf({ userId: Id, email: Name, name: Name, role: Role, disabled: Type.Boolean() }),
      }),
    },
    ({ db, caller }) => ({ items: listMembers(db, caller.workspaceId) }),
  ),
  operation(
    {
      name: 'set_role',
      route: 'PUT /members/:userId',
      summary: "Change a member's role",
      scope,
      input: Strict({ userId: Id, role: Role }),
      output: Type.Object({ userId: Id, role: Role }),
    },
    ({ auth, db, caller }, { userId, role }) =>
      setMember(auth, caller, requireMember(db, caller.workspaceId, userId).email, role),
  ),
  operation(
    {
      name: 'remove_member',
      route: 'DELETE /members/:userId',
      summary: 'Remove a member, which ends their connections',
      scope,
      input: Strict({ userId: Id }),
      output: Type.Object({ userId: Id, revokedGrants: Count }),
    },
    ({ auth, db, caller }, { userId }) =>
      removeMember(auth, caller, requireMember(db, caller.workspaceId, userId).email),
  ),
  operation(
    {
      name: 'invite_member',
      route: 'POST /invitations',
      summary: 'Make a one-use link to join',
      scope,
      input: Strict({ email: Text(254), role: Role }),
      output: Type.Object({ url: Name, expiresAt: Time }),
    },
    ({ auth, caller }, { email, role }) => invite(auth, caller, email, role),
  ),
  listing(
    {
      name: 'list_connections',
      route: 'GET /connections',
      summary: 'List the live connections and service tokens, newest first',
      scope,
      input: Strict({ userId: Type.Optional(Id), ...paged }),
      item: {
        grantId: Id,
        kind: Choice(['oauth', 'service']),
        name: Nullable(Name),
        userId: Id,
        scopes: Type.Array(Choice(SCOPES)),
        expiresAt: Time,
        lastUsedAt: Nullable(Time),
      },
    },
    ({ db, caller, store }, filter, window) => listConnections(db, caller, store.now(), filter, window),
  ),
  operation(
    {
      name: 'revoke_connection',
      route: 'DELETE /connections/:grantId',
      summary: 'End a connection. This needs workspace:read too',
      scope,
      input: Strict({ grantId: Id }),
      output: Type.Object({ wasLive: Type.Boolean() }),
    },
    ({ auth, caller }, { grantId }) => revokeGrant(auth, caller, grantId),
  ),
  operation(
    {
      name: 'list_audit_events',
      route: 'GET /audit/events',
      summary: "Read the workspace's events, oldest first, from a cursor that can be kept",
      scope: 'audit:read',
      input: Strict({
        cursor: Type.Optional(Text(100)),
        limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000 })),
      }),
      output: Type.Object({
        items: listOf({ position: Count, type: Name, time: Time, hash: Name }),
        nextCursor: Name,
        hasMore: Type.Boolean(),
      }),
    },
    ({ store, caller }, input) => eventsAfter(store.log, caller, input),
  ),
  operation(
    {
      name: 'list_projections',
      route: 'GET /projections',
      summary: "List the queries that the token's role may ask and, for admins, each projection's state",
      scope: 'workspace:read',
      input: nothing,
      output: Type.Object({
        queries: listOf({ projection: Name, name: Name, role: Role, input: Type.Object({}) }),
        states: listOf({ file: Name, state: Name, behind: Nullable(Count) }),
      }),
    },
    async ({ projections, caller }) => ({
      queries: projections ? queriesFor(projections, caller).map(({ mcp: _, ...query }) => query) : [],
      states: projections ? await statesOf(projections, projections.standings(), caller) : [],
    }),
  ),
  operation(
    {
      name: 'query_projection',
      route: 'GET /projections/:projectionName/:queryName',
      summary: "Ask a custom projection. Further parameters are the query's input",
      scope: 'workspace:read',
      input: Type.Object({ projectionName: Name, queryName: Name }),
      output: Type.Object({ result: Type.Unknown(), version: Count, position: Count, behind: Count }),
    },
    async ({ projections, caller, recordAs }, { projectionName: projection, queryName: query, ...input }) => {
      if (!projections) throw notFound('Projection', 'This installation has no custom projections.')
      const known = findQuery(projections, projection, query)
      if (known) recordAs(callNameOf(known))
      return answerAsJson(
        await askProjection(projections, caller, { projection, query, input, asText: true }),
      )
    },
  ),
]
