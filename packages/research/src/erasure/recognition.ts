import { column, type Db, throughEscapes, withSpansReplaced } from '@throughline/event-log'
import type { Fingerprint } from '@throughline/events'
import { type Hasher, hasherFor } from './hashes.ts'
import { type Names, nameSpans } from './names.ts'
import { hasErasedHash, hasErasedHashes } from './projection.ts'
import { quotingSpans, type Sayings } from './sayings.ts'

/** Whether someone who was erased left this trace. */
export type Knows = (...trace: [Parameters<Hasher>[0], string | undefined]) => boolean

/** Undefined for a workspace in which nobody was erased. */
export function tracesIn(db: Db, fingerprint: Fingerprint, workspaceId: string): Knows | undefined {
  if (!hasErasedHashes(db, workspaceId)) return undefined
  const hash = hasherFor(fingerprint, workspaceId)
  return (trace, value) => value !== undefined && hasErasedHash(db, workspaceId, hash(trace, value))
}

function remembering(test: (word: string) => boolean): (word: string) => boolean {
  const answers = new Map<string, boolean>()
  return (word) => answers.get(word) ?? answers.set(word, test(word)).get(word) ?? false
}

/**
 * A value that someone who stays also has is theirs, and is scrubbed as ever. One name alone, or a company, counts
 * only in text that is known to be `about` them: elsewhere it is more likely someone else's.
 */
export function erasedNames(knows: Knows, isHeld: (phrase: string) => boolean, about: boolean): Names {
  return {
    begins: remembering((word) => knows('beginning', word)),
    isEmail: (address) => knows('email', address),
    whose(phrase) {
      const isWhole = phrase.includes(' ')
      if (isHeld(phrase)) return isWhole ? "another's" : undefined
      const kind = (['name', 'company', 'phone'] as const).find((each) => knows(each, phrase))
      return about || kind === 'phone' || (kind === 'name' && isWhole) ? kind : undefined
    },
  }
}

export const erasedSayings = (knows: Knows): Sayings => ({
  hasWord: remembering((word) => knows('word', word)),
  kindOf: (shingle) => (knows('shingle', shingle) ? 'evidence' : undefined),
  isShortEvidence: () => false,
  holds: (words) => knows('quote', words),
})

const selectHeld = column<number>(
  'SELECT 1 FROM research_terms WHERE workspace_id = ? AND phrase = ? LIMIT 1',
)

/** Takes erased participants out of text that another module is about to keep. Its writer may have read them before they went. */
export function clearedOfErased<Value>(
  fingerprint: Fingerprint,
  db: Db,
  workspaceId: string,
  researchId: string | null,
  value: Value,
): Value {
  const knows = tracesIn(db, fingerprint, workspaceId)
  if (!knows) return value
  const isNear = knows('study', researchId ?? undefined)
  const names = erasedNames(knows, (phrase) => selectHeld.get(db, workspaceId, phrase) === 1, isNear)
  const sayings = erasedSayings(knows)
  return withSpansReplaced(
    value,
    throughEscapes((text) => [
      ...nameSpans(text, names),
      ...quotingSpans(text, sayings, isNear ? 'near' : 'far'),
    ]),
  )
}
