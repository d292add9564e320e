import { type Static, Type } from '@sinclair/typebox'
import { Digest, Id, Strict, Time } from '../values.ts'
import { installationEvent, NoPayloads } from './define.ts'

const Maybe = Type.Optional(Type.String())

const Listing = Strict({
  userName: Type.String(),
  externalId: Maybe,
  givenName: Maybe,
  familyName: Maybe,
  /** The provider gave no email, so the user's name stands for one. */
  emailIsUserName: Type.Optional(Type.Literal(true)),
})
export type Listing = Static<typeof Listing>

export const federationEvents = {
  'identity.linked': installationEvent(
    "An account was tied to an identity provider's subject.",
    { userId: Id },
    Strict({ credential: Strict({ issuer: Digest, subject: Digest }) }),
  ),
  'sign-in.offered': installationEvent(
    'The operator printed a one-use link that signs an account in.',
    { userId: Id, expiresAt: Time },
    Strict({ credential: Strict({ hash: Digest }) }),
  ),
  'user.provisioned': installationEvent(
    "The identity provider gave an account's name, email and identifiers, over SCIM.",
    { userId: Id },
    Strict({ profile: Strict({ email: Type.String(), name: Type.String(), listing: Listing }) }),
  ),
  'user.deprovisioned': installationEvent(
    'The identity provider deleted an account. It loses its groups, its password and its tie to a subject.',
    { userId: Id },
    NoPayloads,
  ),
  'group.provisioned': installationEvent(
    'The identity provider made or renamed a group.',
    { groupId: Id },
    Strict({ group: Strict({ name: Type.String(), externalId: Maybe }) }),
  ),
  'group.changed': installationEvent(
    'Accounts joined or left a group.',
    { groupId: Id, added: Type.Array(Id), removed: Type.Array(Id) },
    NoPayloads,
  ),
  'group.deleted': installationEvent('A group was deleted.', { groupId: Id }, NoPayloads),
}
