import { createHmac, hash, randomUUID, randomBytes } from 'node:crypto'

/** Each kind of secret has its own prefix, so that a scanner can recognise one that has leaked. */
export type SecretKind = 'access' | 'refresh' | 'service' | 'code' | 'session' | 'setup' | 'invitation'

export const newSecret = (kind: SecretKind): string => `tl_${kind}_${randomBytes(32).toString('base64url')}`

/** A secret that only the holder of `parent` can work out again from `nonce`. */
export const derivedSecret = (kind: SecretKind, parent: string, nonce: string): string =>
  `tl_${kind}_${createHmac('sha256', parent).update(`${kind}:${nonce}`).digest('base64url')}`

export const newNonce: () => string = randomUUID

/** Secrets carry 256 random bits, so a plain hash protects them. */
export const hashOf = (secret: string): string => hash('sha256', secret)
