import { namesIn } from '../names.ts'
import type { Passage } from '../source.ts'
import { fieldOf } from '../tables/fields.ts'
import { isStaff, personOf, type RosterEntry } from '../tables/people.ts'
import type { Label } from './labels.ts'
import { isCredit } from './preamble.ts'

const ASKER = /^(?:interviewer|moderator|facilitator|researcher)$/i
const ANSWERER = /^(?:participant|interviewee|respondent|[APR])$/i

const onlyOf = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined)

/** The whole name, one word of it, or its initials. */
function standsFor(speaker: string, name: string): boolean {
  const words = name.toLowerCase().split(/[ ,]+/)
  return [name.toLowerCase(), ...words, words.map((word) => word.charAt(0)).join('')].includes(
    speaker.toLowerCase(),
  )
}

/** The people whom a transcript's preamble names, each under the label by which they speak. */
export function creditedIn(preamble: readonly Label[], passages: readonly Passage[]): RosterEntry[] {
  const speakers = [...new Set(passages.flatMap(({ speaker }) => speaker ?? []))]
  const named = preamble
    .filter(({ name }) => isCredit(name))
    .flatMap(({ name: part, speech }) => namesIn(speech).map((name) => ({ name, part })))
  const credits = named.filter(
    ({ name }, index) =>
      !named.some((other, at) => (other.name === name ? at < index : standsFor(name, other.name))),
  )
  const [participant, interviewer] = [
    credits.filter(({ part }) => !isStaff(part)),
    credits.filter(({ part }) => isStaff(part) && !/^(?:observer|note)/i.test(part)),
  ].map(onlyOf)
  const details = personOf((field) =>
    ['email', 'phone', 'company'].includes(field)
      ? preamble.filter(({ name }) => fieldOf(name) === field).map(({ speech }) => speech)
      : [],
  )

  return credits.map((credit) => {
    const { name, part } = credit
    const isAlone = credits.filter((other) => other.part === part).length === 1
    const label = [
      (speaker: string) =>
        standsFor(speaker, name) && onlyOf(credits.filter((other) => standsFor(speaker, other.name))),
      (speaker: string) => isAlone && speaker.toLowerCase() === part.toLowerCase(),
      (speaker: string) => credit === interviewer && ASKER.test(speaker),
      (speaker: string) => credit === participant && ANSWERER.test(speaker),
    ]
      .map((fits) => onlyOf(speakers.filter(fits)))
      .find(Boolean)
    const person: RosterEntry = { ...(credit === participant && details), name: label ?? name }
    if (person.name !== name) person.aliases = [name]
    if (isStaff(part)) person.role = 'moderator'
    return person
  })
}
