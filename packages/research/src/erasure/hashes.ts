import { type Store, withSpansReplaced } from '@throughline/event-log'
import { type Fingerprint, WITHDRAWN } from '@throughline/events'
import { isGeneric, nameKey } from '../participants/labels.ts'
import { editsFor, namesIn } from './edits.ts'
import { withoutNames } from './names.ts'
import { LEAST_RUN, shinglesOf, wordsOf } from './sayings.ts'
import type { Subject } from './subject.ts'

type Trace =
  | 'email'
  | 'person'
  | 'study'
  | 'beginning'
  | 'name'
  | 'company'
  | 'phone'
  | 'word'
  | 'shingle'
  | 'quote'
  | 'passage'
  | 'all passages'

export type Hasher = (trace: Trace, value: string) => string

/** Keyed by the installation's secret and the workspace, so a hash confirms nothing to anyone else. */
export const hasherFor =
  (fingerprint: Fingerprint, workspaceId: string): Hasher =>
  (trace, value) =>
    fingerprint(`${workspaceId} ${trace} ${value}`).slice(0, 20)

/** A first name alone tells who someone is only within their own study. */
export function personKey(name: string, researchId: string): string | undefined {
  if (isGeneric(name)) return undefined
  const key = nameKey(name)
  return key.includes(' ') ? key : `${key} in ${researchId}`
}

/** A passage as it is known again, if it is long enough to be one person's alone. */
export function passageKey(text: string): string | undefined {
  const words = wordsOf(text)
  return words.length >= LEAST_RUN.ofOtherWords ? words.join(' ') : undefined
}

/** How many words of a survey's answers it takes to tell one respondent from all others. */
export const LEAST_IN_ANSWERS = 16

/** Fewer words than that are known again only in the same row. */
export function allPassagesKey(passages: readonly { text: string; row?: number }[]): string {
  const words = passages.map(({ text }) => wordsOf(text))
  const row = words.flat().length < LEAST_IN_ANSWERS ? passages[0]?.row : undefined
  return [row, ...words.map((some) => some.join(' '))].join('|')
}

/** All that remains of someone: enough to know them again in their old files, and nothing that can be read. */
export async function hashesOf(
  store: Store,
  subject: Subject,
  hash: Hasher,
  positions: readonly number[],
): Promise<string[]> {
  const edits = editsFor(subject)
  const hashes = new Set<string>()
  function add(trace: Trace, value: string | undefined): void {
    if (value) hashes.add(hash(trace, value))
  }
  // An old file is also compared with every erased name taken out, theirs included.
  const names = namesIn(subject)([...subject.studies][0])
  const bare = (text: string): string => withoutNames(text, names)
  function addQuoted(text: string): void {
    for (const words of [text, bare(text)].map(wordsOf)) {
      add('quote', words.join(' '))
      for (const word of words) add('word', word)
      for (const shingle of shinglesOf(words)) add('shingle', shingle)
    }
  }

  for (const study of subject.studies) add('study', study)
  for (const { name, email, aliases = [] } of subject.people) {
    add('email', email)
    for (const each of [name, ...aliases])
      for (const study of subject.studies) add('person', personKey(each, study))
  }
  for (const { phrase, kind } of subject.terms.filter(({ isTheirs }) => isTheirs)) {
    add(kind, phrase)
    add('beginning', phrase.split(' ', 1)[0])
  }
  for (const passages of subject.passages.values()) {
    const own = passages.filter(({ text }) => !subject.stock.has(text))
    for (const { text } of own) for (const form of [text, bare(text)]) add('passage', passageKey(form))
    if (own.flatMap(({ text }) => wordsOf(text)).length >= 3)
      for (const form of [passages, passages.map((each) => ({ ...each, text: bare(each.text) }))])
        add('all passages', allPassagesKey(form))
  }
  for (const text of [
    ...subject.evidence,
    ...subject.scrubbed,
    ...subject.theirQuotes.map((quote) => quote.text),
  ])
    if (!subject.stock.has(text)) addQuoted(text)

  // Of their other words, only those that the study's files repeat can come back without them.
  for (const position of positions) {
    const event = await store.eventAt(position)
    for (const [id, value] of Object.entries<unknown>(event?.payloads ?? {})) {
      const spansIn = event && edits.spansIn(event, id)
      withSpansReplaced(value, (text) => {
        const longest = new Map(
          spansIn?.(text)
            .filter(({ replacement }) => replacement === WITHDRAWN)
            .map(({ start, end }) => [start, end]),
        )
        for (const [start, end] of longest) addQuoted(text.slice(start, end))
        return []
      })
    }
  }
  return [...hashes].toSorted()
}
