import { type Static, Type } from '@sinclair/typebox'
import { ROLES, SCOPES } from '../caller.ts'
import { Choice, Count, Digest, Id, Strict, Text, Time } from '../values.ts'
import { installationEvent, NoPayloads, workspaceEvent } from './define.ts'

export const PLANS = ['full', 'research-only'] as const
export type Plan = (typeof PLANS)[number]

export const SLUG = /^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
export const Slug = Type.String({
  pattern: SLUG.source,
  title: '1 to 63 lower-case letters, digits or inner hyphens',
})

export const CompanyContext = Strict({
  product: Type.Optional(Text(4000)),
  audience: Type.Optional(Text(4000)),
  principles: Type.Optional(Text(4000)),
})
export type CompanyContext = Static<typeof CompanyContext>

const REVOCATION_REASONS = [
  'revoked',
  'logged-out',
  'code-reused',
  'refresh-token-reused',
  'member-removed',
  'user-disabled',
  'password-changed',
  'restored',
] as const
export type RevocationReason = (typeof REVOCATION_REASONS)[number]

const Scopes = Type.Array(Choice(SCOPES))
const Named = Strict({ name: Type.String() })
const TokenHash = Strict({ hash: Digest })
const PasswordHash = Strict({ hash: Type.String() })
const TokenPair = Strict({
  credential: Strict({ access: Digest, refresh: Digest, graceNonce: Type.Optional(Type.String()) }),
})
const tokenPair = { grantId: Id, generation: Count, scopes: Scopes, expiresAt: Time }

export const authEvents = {
  'setup.offered': installationEvent(
    'A link that creates the first owner was printed. It replaces any earlier one.',
    { expiresAt: Time },
    Strict({ credential: TokenHash }),
  ),
  'user.added': installationEvent(
    'An account was created.',
    { userId: Id },
    Strict({
      profile: Strict({ email: Type.String(), name: Type.String() }),
      credential: Type.Optional(PasswordHash),
    }),
  ),
  'user.disabled': installationEvent(
    'An account was disabled and its sessions ended.',
    { userId: Id },
    NoPayloads,
  ),
  'user.enabled': installationEvent('A disabled account may sign in again.', { userId: Id }, NoPayloads),
  'password.changed': installationEvent(
    "An account's password was changed and its sessions ended. A restore, or the identity provider, may leave it with none.",
    { userId: Id },
    Strict({ credential: Type.Optional(PasswordHash) }),
  ),
  'session.started': installationEvent(
    'Someone signed in.',
    { sessionId: Id, userId: Id, expiresAt: Time },
    Strict({ credential: TokenHash }),
  ),
  'session.ended': installationEvent('Someone signed out.', { sessionId: Id }, NoPayloads),
  'sign-in.failed': installationEvent('A sign-in to a real account was refused.', { userId: Id }, NoPayloads),
  'client.registered': installationEvent(
    'An OAuth client registered. It lapses at `expiresAt` unless someone has consented to it by then.',
    { clientId: Id, expiresAt: Time },
    Strict({ client: Strict({ name: Type.String(), redirectUris: Type.Array(Type.String()) }) }),
  ),
  'workspace.created': workspaceEvent(
    'A workspace was created.',
    { slug: Slug },
    Strict({ workspace: Named }),
  ),
  'workspace.configured': workspaceEvent(
    "A workspace's name, plan or MCP switch changed.",
    { plan: Type.Optional(Choice(PLANS)), mcpEnabled: Type.Optional(Type.Boolean()) },
    Strict({ workspace: Type.Optional(Named) }),
  ),
  'context.replaced': workspaceEvent(
    "A workspace's company context was replaced.",
    {},
    Strict({ context: CompanyContext }),
  ),
  'role.assigned': workspaceEvent(
    'Someone joined the workspace or was given another role, with `byGroup` through a group of the identity provider.',
    { userId: Id, role: Choice(ROLES), byGroup: Type.Optional(Type.Literal(true)) },
    NoPayloads,
  ),
  'invitation.issued': workspaceEvent(
    'A one-use link to join the workspace was made. It replaces any earlier one for the same email.',
    { invitationId: Id, role: Choice(ROLES), expiresAt: Time },
    Strict({ invitee: Strict({ email: Type.String() }), credential: TokenHash }),
  ),
  'invitation.accepted': workspaceEvent(
    'An invitation was used.',
    { invitationId: Id, userId: Id, newAccount: Type.Boolean() },
    NoPayloads,
  ),
  'invitation.withdrawn': workspaceEvent('An invitation was ended early.', { invitationId: Id }, NoPayloads),
  'member.removed': workspaceEvent('A member left the workspace.', { userId: Id }, NoPayloads),
  'grant.issued': workspaceEvent(
    'A user consented to a client, or a service token was made, in which case there is no `clientId`.',
    { grantId: Id, userId: Id, clientId: Type.Optional(Id), scopes: Scopes, expiresAt: Time },
    Strict({
      label: Type.Optional(Named),
      credential: Type.Union([
        Strict({ access: Digest }),
        Strict({ code: Digest, challenge: Type.String(), redirectUri: Type.String(), expiresAt: Time }),
      ]),
    }),
  ),
  'code.redeemed': workspaceEvent("A grant's code was exchanged for its first tokens.", tokenPair, TokenPair),
  'token.refreshed': workspaceEvent(
    "A grant's refresh token was exchanged for new tokens.",
    tokenPair,
    TokenPair,
  ),
  'grant.revoked': workspaceEvent(
    'A grant was ended early.',
    { grantId: Id, reason: Choice(REVOCATION_REASONS) },
    NoPayloads,
  ),
}
