import { MOST_WORDS_IN_A_TERM, namesOf } from '../scrubbing/terms.ts'
import { foldedWords } from '../words.ts'
import type { Enrolment } from './queries.ts'

/**
 * Prepares to say whom the words under a quote, such as "Anna, nurse" or "P3", mean. A number that Throughline gave
 * is not looked for, since the report's author cannot have known it.
 */
export function attributions(everyone: readonly Enrolment[]): (attribution: string) => Set<Enrolment> {
  const mentions = everyone.flatMap((enrolment) => {
    const { person } = enrolment
    const labels = [person.name, person.pseudonym ?? ''].map((label) => foldedWords(label).join(' '))
    return [...namesOf(person), ...labels].map((phrase) => ({ phrase, enrolment }))
  })
  const byPhrase = Map.groupBy(mentions, ({ phrase }) => phrase)

  return (attribution) => {
    const words = foldedWords(attribution.replace(/\bparticipant (?=\d)/i, 'P'))
    // The longest mention decides: "Anna Lee" is not every Anna.
    for (let length = Math.min(words.length, MOST_WORDS_IN_A_TERM); length > 0; length--) {
      const found = words
        .slice(length - 1)
        .flatMap((_, at) => byPhrase.get(words.slice(at, at + length).join(' ')) ?? [])
      if (found.length > 0) return new Set(found.map(({ enrolment }) => enrolment))
    }
    return new Set()
  }
}
