import { column, type Db, throughEscapes, withSpansReplaced } from '@throughline/event-log'
import type { Fingerprint } from '@throughline/events'
import { type Hasher, hasherFor } from './hashes.ts'
import { type Names, nameSpans } from './names.ts'
import { editionOfHashes, hasErasedHash } from './projection.ts'
import { quotingSpans, type Sayings } from './sayings.ts'

/** Whether someone who was erased left this trace. */
export type Knows = (...trace: [Parameters<Hasher>[0], string | undefined]) => boolean

// Every word of every report is asked about, and people use the same words again and again.
const [MOST_REMEMBERED, LONGEST_REMEMBERED] = [20_000, 24]
const memories = new WeakMap<Fingerprint, Map<string, { edition: string; words: Map<string, boolean> }>>()

/** Undefined for a workspace in which nobody was erased. */
export function tracesIn(db: Db, fingerprint: Fingerprint, workspaceId: string): Knows | undefined {
  const edition = editionOfHashes(db, workspaceId)
  if (edition === undefined) return undefined
  const hash = hasherFor(fingerprint, workspaceId)
  const ofInstallation = memories.getOrInsert(fingerprint, new Map())
  const memory = ofInstallation.get(workspaceId)
  const words = memory?.edition === edition ? memory.words : new Map<string, boolean>()
  ofInstallation.set(workspaceId, { edition, words })
  return (trace, value) => {
    if (value === undefined) return false
    const isWord = (trace === 'word' || trace === 'beginning') && value.length <= LONGEST_REMEMBERED
    const key = isWord ? `${trace} ${value}` : ''
    const isKnown = words.get(key) ?? hasErasedHash(db, workspaceId, hash(trace, value))
    if (words.size >= MOST_REMEMBERED) words.clear()
    if (isWord) words.set(key, isKnown)
    return isKnown
  }
}

/**
 * A value that someone who stays also has is theirs, and is scrubbed as ever. One name alone, or a company, counts
 * only in text that is known to be `about` them: elsewhere it is more likely someone else's.
 */
export function erasedNames(knows: Knows, isHeld: (phrase: string) => boolean, about: boolean): Names {
  return {
    begins: (word) => knows('beginning', word),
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
  hasWord: (word) => knows('word', word),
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
