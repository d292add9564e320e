import { type Db, type Span, withSpansReplaced } from '@throughline/event-log'
import { type Fingerprint, type Person, WITHDRAWN } from '@throughline/events'
import type { FieldMaterial, Material, SourceMaterial } from '../imports/material.ts'
import { isGeneric, nameKey, nameWords } from '../participants/labels.ts'
import { enrolmentsOf } from '../participants/queries.ts'
import { termsOf } from '../scrubbing/terms.ts'
import { allPassagesKey, LEAST_IN_ANSWERS, passageKey, personKey } from './hashes.ts'
import { type Names, nameSpans, withoutNames } from './names.ts'
import { erasedNames, erasedSayings, tracesIn } from './recognition.ts'
import { type Nearness, quotingSpans, wordsOf } from './sayings.ts'

/** Takes erased participants out of files that are imported again: their rows, turns, names and quotes. */
export function withoutTheErased(
  db: Db,
  fingerprint: Fingerprint,
  workspaceId: string,
  researchId: string,
  material: Material,
): Material {
  const traces = tracesIn(db, fingerprint, workspaceId)
  if (!traces) return material
  const knows = traces
  const sayings = erasedSayings(knows)
  const everyName = erasedNames(knows, () => false, true)
  /** What is known of their words may date from after another's name was taken out of them. */
  const forms = (text: string): string[] => [...new Set([text, withoutNames(text, everyName)])]
  const isTheirPassage = (text: string): boolean =>
    forms(text).some((form) => knows('passage', passageKey(form)))

  function speaksAsThey(passages: SourceMaterial['passages']): boolean {
    const telling = passages.filter(({ text }) => passageKey(text) !== undefined)
    const theirs = telling.filter(({ text }) => isTheirPassage(text))
    // A short answer may be one of a survey's choices, which the next respondent picks too.
    const isEnough =
      theirs.some(({ row }) => row === undefined) ||
      theirs.flatMap(({ text }) => wordsOf(text)).length >= LEAST_IN_ANSWERS
    const bare = passages.map((passage) => ({ ...passage, text: withoutNames(passage.text, everyName) }))
    return (
      (isEnough && 2 * theirs.length >= telling.length) ||
      [passages, bare].some((each) => knows('all passages', allPassagesKey(each)))
    )
  }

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
      const person = listed.get(label) ?? { name: source.corrections?.get(label)?.name ?? label }
      if (isGone(person) || (person.email === undefined && speaksAsThey(passages))) gone.add(label)
    }
    return {
      ...source,
      people: source.people.filter((person) => !gone.has(person.name) && !isGone(person)),
      passages: source.passages.filter(
        ({ speaker, text }) => !gone.has(speaker) && (speaker !== null || !isTheirPassage(text)),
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
  const held = new Set(staying.flatMap(termsOf).map(({ phrase }) => phrase))
  const namesIf = (about: boolean): Names => erasedNames(knows, (phrase) => held.has(phrase), about)
  const isTheirQuote = ({ kind, text, spoken = text }: FieldMaterial): boolean =>
    kind === 'quote' &&
    [text, spoken]
      .flatMap(forms)
      .some(
        (form) => knows('quote', wordsOf(form).join(' ')) || quotingSpans(form, sayings, 'far').length > 0,
      )
  const passagesIn = (all: readonly SourceMaterial[]): number =>
    all.reduce((sum, { passages }) => sum + passages.length, 0)
  const [peopleOut, passagesOut] = [
    material.roster.length - roster.length,
    passagesIn(material.sources) - passagesIn(left),
  ]
  const [fields, wholeNames] = [material.report?.fields ?? [], namesIf(false)]
  const names = namesIf(
    peopleOut + passagesOut > 0 ||
      knows('study', researchId) ||
      fields.some(isTheirQuote) ||
      [...fields, ...left.flatMap(({ passages }) => passages)].some(
        ({ text }) => nameSpans(text, wholeNames).length > 0,
      ),
  )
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
    const { kind, text, attribution } = field
    if (!isTheirQuote(field))
      return {
        ...field,
        ...cleared({ text, spoken: field.spoken, attribution }, kind === 'quote' ? 'far' : 'near'),
      }
    rewritten++
    return { ...field, text: WITHDRAWN, spoken: undefined, attribution: undefined }
  }

  const sources = left.map((source, index) => ({
    ...source,
    ...cleared({ file: source.file, columns: source.columns.map(({ header, use }) => ({ header, use })) }),
    passages: source.passages.map((passage) =>
      cleared(
        passage,
        passage.speaker === null
          ? 'near'
          : passage.row === undefined && source.passages.length !== material.sources[index]?.passages.length
            ? 'echo'
            : "another's speech",
      ),
    ),
  }))
  const report = material.report && { ...material.report, fields: material.report.fields.map(clearedField) }
  const heading = cleared({ title: material.title, goal: material.goal })
  const people = roster.map((person) => ({ ...person, role: cleared(person.role) }))
  const notice = `These files hold someone who was erased. People left out of the roster: ${peopleOut}. Passages left out: ${passagesOut}. Texts rewritten: ${rewritten}. If this is another person of the same name, give them their own email in the roster.`
  return {
    ...material,
    ...heading,
    sources,
    report,
    roster: people,
    warnings: [...material.warnings, ...(peopleOut + passagesOut + rewritten > 0 ? [notice] : [])],
  }
}
