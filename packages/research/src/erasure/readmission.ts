import { type Db, type Span, withSpansReplaced } from '@throughline/event-log'
import { type Fingerprint, type Person, WITHDRAWN } from '@throughline/events'
import type { FieldMaterial, Material, SourceMaterial } from '../imports/material.ts'
import { isGeneric, nameKey, nameWords } from '../participants/labels.ts'
import { enrolmentsOf } from '../participants/queries.ts'
import { termsOf } from '../scrubbing/terms.ts'
import { allPassagesKey, type Hasher, hasherFor, passageKey, personKey } from './hashes.ts'
import { type Names, nameSpans } from './names.ts'
import { erasedHashes } from './projection.ts'
import { type Nearness, quotingSpans, type Sayings, wordsOf } from './sayings.ts'

type Knows = (...trace: [Parameters<Hasher>[0], string | undefined]) => boolean

function remembering(test: (word: string) => boolean): (word: string) => boolean {
  const answers = new Map<string, boolean>()
  return (word) => answers.get(word) ?? answers.set(word, test(word)).get(word) ?? false
}

/** A value that someone who stays also has is theirs, and is scrubbed as ever. */
function namesBeside(staying: readonly Person[], knows: Knows): Names {
  const held = new Set(staying.flatMap(termsOf).map(({ phrase }) => phrase))
  const begins = remembering((word) => knows('beginning', word))
  return {
    begins,
    isEmail: (address) => knows('email', address),
    whose(phrase) {
      if (held.has(phrase)) return phrase.includes(' ') ? "another's" : undefined
      return (['name', 'company', 'phone'] as const).find((kind) => knows(kind, phrase))
    },
  }
}

const sayingsFrom = (knows: Knows): Sayings => ({
  hasWord: remembering((word) => knows('word', word)),
  kindOf: (shingle) => (knows('shingle', shingle) ? 'evidence' : undefined),
  isShortEvidence: () => false,
  holds: (words) => knows('quote', words),
})

/** Takes erased participants out of files that are imported again: their rows, turns, names and quotes. */
export function withoutTheErased(
  db: Db,
  fingerprint: Fingerprint,
  workspaceId: string,
  researchId: string,
  material: Material,
): Material {
  const hashes = erasedHashes(db, workspaceId)
  if (hashes.size === 0) return material
  const hash = hasherFor(fingerprint, workspaceId)
  const knows: Knows = (trace, value) => value !== undefined && hashes.has(hash(trace, value))
  const sayings = sayingsFrom(knows)

  const hasErasedName = (name: string): boolean => knows('person', personKey(name, researchId))
  /** Another email is another person. The same one may be a recruiter's, so the name must not speak against it. */
  const isErased = ({ name, email }: Person): boolean =>
    email === undefined
      ? hasErasedName(name)
      : knows('email', email) && (isGeneric(name) || nameWords(name).some((word) => knows('name', word)))
  const stored = enrolmentsOf(db, researchId).map(({ person }) => person)
  const vouched = new Set(
    [...stored, ...material.roster.filter((person) => !isErased(person))].flatMap(({ name, aliases = [] }) =>
      [name, ...aliases].map(nameKey),
    ),
  )
  const isGone = (person: Person): boolean =>
    isErased(person) && (person.email !== undefined || !vouched.has(nameKey(person.name)))

  function withoutTheirTurns(source: SourceMaterial): SourceMaterial {
    const listed = new Map(source.people.map((person) => [person.name, person]))
    const gone = new Set<string | null>()
    for (const [label, passages] of Map.groupBy(source.passages, ({ speaker }) => speaker)) {
      if (label === null) continue
      const telling = passages.flatMap(({ text }) => passageKey(text) ?? [])
      const theirs = telling.filter((key) => knows('passage', key)).length
      const speaksAsThey =
        (theirs > 0 && 2 * theirs >= telling.length) || knows('all passages', allPassagesKey(passages))
      const name = source.corrections?.get(label)?.name ?? label
      if (speaksAsThey || isGone(listed.get(label) ?? { name })) gone.add(label)
    }
    return {
      ...source,
      people: source.people.filter((person) => !gone.has(person.name) && !isGone(person)),
      passages: source.passages.filter(
        ({ speaker, text }) =>
          !gone.has(speaker) && (speaker !== null || !knows('passage', passageKey(text))),
      ),
    }
  }

  const roster = material.roster.filter((person) => !isGone(person))
  const left = material.sources.map(withoutTheirTurns)
  const speakers = new Set(left.flatMap(({ passages }) => passages.flatMap(({ speaker }) => speaker ?? [])))
  const staying = [
    ...stored,
    ...roster,
    ...left.flatMap(({ people }) => people),
    ...Array.from(speakers, (name) => ({ name })),
  ]
  const names = namesBeside(staying, knows)
  let rewritten = 0
  const spansIn =
    (nearness: Nearness) =>
    (text: string): Span[] => {
      const spans = [...nameSpans(text, names), ...quotingSpans(text, sayings, nearness)]
      rewritten += Number(spans.length > 0)
      return spans
    }
  const cleared = <Value>(value: Value, nearness: Nearness = 'near'): Value =>
    withSpansReplaced(value, spansIn(nearness))

  function clearedField(field: FieldMaterial): FieldMaterial {
    const { kind, text, spoken = text, attribution } = field
    const isTheirs =
      kind === 'quote' &&
      (knows('quote', wordsOf(text).join(' ')) ||
        knows('quote', wordsOf(spoken).join(' ')) ||
        quotingSpans(spoken, sayings, 'far').length > 0)
    if (!isTheirs)
      return {
        ...field,
        ...cleared({ text, spoken: field.spoken, attribution }, kind === 'quote' ? 'far' : 'near'),
      }
    rewritten++
    return { ...field, text: WITHDRAWN, spoken: undefined, attribution: undefined }
  }

  const sources = left.map((source) => ({
    ...source,
    ...cleared({ file: source.file, columns: source.columns.map(({ header, use }) => ({ header, use })) }),
    passages: source.passages.map((passage) =>
      cleared(passage, passage.speaker === null ? 'near' : "another's speech"),
    ),
  }))
  const report = material.report && { ...material.report, fields: material.report.fields.map(clearedField) }
  const heading = cleared({ title: material.title, goal: material.goal })
  const people = roster.map((person) => ({ ...person, role: cleared(person.role) }))
  const passagesIn = (all: readonly SourceMaterial[]): number =>
    all.reduce((sum, { passages }) => sum + passages.length, 0)
  const counts = [
    material.roster.length - roster.length,
    passagesIn(material.sources) - passagesIn(sources),
    rewritten,
  ]
  const notice = `These files hold someone who was erased. Left out: ${counts[0]} of the roster's people and ${counts[1]} passages. Texts rewritten: ${counts[2]}. If this is another person of the same name, give them their own email in the roster.`
  return {
    ...material,
    ...heading,
    sources,
    report,
    roster: people,
    warnings: [...material.warnings, ...(counts.some(Boolean) ? [notice] : [])],
  }
}
