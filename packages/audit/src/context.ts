import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto'
import type { Authorize, Db, Store } from '@throughline/event-log'

/** What the ids in the log stand for. */
export interface Directory {
  user(db: Db, id: string): { name: string | null; email: string | null } | undefined
  grant(
    db: Db,
    id: string,
  ):
    | { userId: string; clientId: string | null; name: string | null; scopes: string; issuedAt: string }
    | undefined
  client(db: Db, id: string): { name: string } | undefined
  workspace(db: Db, id: string): { slug: string; name: string } | undefined
}

export interface Audit {
  store: Store
  authorize: Authorize
  directory: Directory
  signingKey: KeyObject
  /** Of the product. */
  version: string
}

// What precedes the 32 bytes of an Ed25519 key in PKCS #8 (RFC 8410, section 7).
const PKCS8_PREFIX = '302e020100300506032b657004220420'

export const signingKeyFrom = (seed: string): KeyObject =>
  createPrivateKey({ key: Buffer.from(PKCS8_PREFIX + seed, 'hex'), format: 'der', type: 'pkcs8' })

export const publicKeyOf = ({ signingKey }: Audit): string =>
  createPublicKey(signingKey).export({ type: 'spki', format: 'pem' })
