import { hash, verify } from '@node-rs/argon2'
import { Type } from '@sinclair/typebox'
import { overloaded, parseInput, Strict } from '@throughline/events'
import { newNonce } from '../secrets.ts'

export const LEAST_PASSWORD_LENGTH = 10

const NewPassword = Strict({ password: Type.String({ minLength: LEAST_PASSWORD_LENGTH, maxLength: 1000 }) })

// Argon2id is the library's default algorithm; the costs are OWASP's first recommendation.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }

// One password can be typed as different code points on different keyboards.
const asTyped = (password: string): string => password.normalize('NFKC')

export const checkPassword = (password: string): string => parseInput(NewPassword, { password }).password

export async function hashPassword(password: string): Promise<string> {
  checkPassword(password)
  return hash(asTyped(password), COSTS)
}

// Each is slow by design, and anyone may ask for one.
const MOST_CHECKS = 128
let checking = 0
let decoy: Promise<string> | undefined

/** Takes as long for an account that does not exist as for one that does. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  decoy ??= hash(newNonce(), COSTS)
  if (checking >= MOST_CHECKS) throw overloaded()
  checking++
  try {
    return await verify(stored ?? (await decoy), asTyped(password))
  } finally {
    checking--
  }
}
