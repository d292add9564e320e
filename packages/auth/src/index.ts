import type { Projection } from '@throughline/event-log'
import { accounts } from './accounts/projection.ts'
import { clients } from './clients/projection.ts'
import { federation } from './federation/projection.ts'
import { grants } from './grants/projection.ts'
import { invitations } from './invitations/projection.ts'
import { revisions } from './revisions.ts'
import { workspaces } from './workspaces/projection.ts'

export const authProjections: readonly Projection[] = [
  accounts,
  workspaces,
  invitations,
  clients,
  grants,
  federation,
  revisions,
]

export { LEAST_PASSWORD_LENGTH } from './accounts/passwords.ts'
export { createPasswordGate, type PasswordGate } from './accounts/password-gate.ts'
export { directory } from './accounts/directory.ts'
export { eraseUser, finishUserErasures } from './accounts/erasure.ts'
export { identityOf } from './accounts/identities.ts'
export { findSession, type Session, SESSION_MS, signOut } from './accounts/sessions.ts'
export { completeSetup, needsSetup, offerSetup, requireSetupLink } from './accounts/setup.ts'
export {
  addUser,
  changePassword,
  checkNewUser,
  listUsers,
  requireUser,
  setUserDisabled,
} from './accounts/users.ts'
export { authorize, bearerCaller, bearerIn, operatorCaller, sessionCaller } from './callers.ts'
export { isLoopbackHost } from './clients/redirects.ts'
export { GRANT_TYPES, registerClient } from './clients/register.ts'
export type { Auth, AuthSettings } from './context.ts'
export {
  answerUrl,
  approve,
  type AuthorizationRequest,
  offerConsent,
  readAuthorization,
  readReturnAddress,
  type ReturnAddress,
} from './grants/consent.ts'
export type { OAuthParameters } from './grants/parameters.ts'
export { type Connection, listConnections } from './grants/queries.ts'
export { revokeGrant, revokeToken } from './grants/revoke.ts'
export { createServiceToken } from './grants/service-tokens.ts'
export { grantOfSecret, grantTokens, holderOfSecret } from './grants/tokens.ts'
export { acceptInvitation, invite, withdrawInvitation } from './invitations/commands.ts'
export { listInvitations, requireInvitation, sponsorOf } from './invitations/queries.ts'
export { addWorkspace, configureWorkspace, removeMember, setMember } from './workspaces/commands.ts'
export {
  findWorkspace,
  listMembers,
  listWorkspaces,
  type Member,
  requireMember,
  type Workspace,
  workspaceById,
  workspacesOf,
} from './workspaces/queries.ts'
export { allowedTo, mcpObstacle, resourceOf } from './workspaces/rules.ts'
export { type LooseEnds, repeatLostAccess } from './restoring.ts'
export {
  changeGroup,
  type Group,
  type GroupContent,
  listGroups,
  membersOfGroup,
  provisionGroup,
  requireGroup,
} from './federation/groups.ts'
export { type Assertion, offerSignIn, requireSignInLink, signInByLink, signOn } from './federation/sign-on.ts'
export {
  changeListedUser,
  deprovisionUser,
  findListedUsers,
  type ListedUser,
  pageOfListedUsers,
  type Particulars,
  provisionUser,
  requireListedUser,
} from './federation/users.ts'
