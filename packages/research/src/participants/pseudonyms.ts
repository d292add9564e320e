import type { Db } from '@throughline/event-log'
import { type Person, Refusal } from '@throughline/events'
import { termsOf } from '../scrubbing/terms.ts'
import { foldedWords } from '../words.ts'
import { numberInCode } from './labels.ts'
import { type Enrolment, highestNumber } from './queries.ts'

const MOST_LENGTH = 40

export function pseudonymOf({
  number,
  moderator,
  person,
}: Pick<Enrolment, 'number' | 'moderator'> & { person?: Person }): string {
  return person?.pseudonym ?? (moderator ? 'Moderator' : `P${number ?? ''}`)
}

function checkChosen(everyone: readonly Enrolment[]): void {
  const chosen = everyone.filter(
    ({ person }) => person.pseudonym !== undefined && !numberInCode(person.pseudonym),
  )
  const personal = new Set(
    chosen.length > 0 ? everyone.flatMap(({ person }) => termsOf(person)).map(({ phrase }) => phrase) : [],
  )
  for (const { name, pseudonym = '' } of chosen.map(({ person }) => person)) {
    const hint = 'Use one such as P7.'
    if (pseudonym.length > MOST_LENGTH)
      throw new Refusal(400, `The pseudonym of ${name} is longer than ${MOST_LENGTH} characters`, { hint })
    if (pseudonym.includes('@') || foldedWords(pseudonym).some((word) => personal.has(word))) {
      throw new Refusal(400, `The pseudonym of ${name} gives them or another participant away`, { hint })
    }
  }
}

/** Gives a number to each who needs one, after the highest that the workspace has now. */
export type Numbering = (db: Db, enrolments: readonly Enrolment[]) => void

/**
 * Makes sure that no two people of a study share a pseudonym. Those who only `prefer` theirs, having brought it from
 * another study or from a label such as "Participant 1", give it up if it is taken.
 */
export function settlePseudonyms(
  workspaceId: string,
  everyone: readonly Enrolment[],
  prefer: ReadonlySet<Enrolment>,
): Numbering {
  checkChosen(everyone)
  const holders = new Map<string, Enrolment>()
  for (const enrolment of [...everyone.filter((each) => !prefer.has(each)), ...prefer]) {
    const { number, moderator, person } = enrolment
    if (person.pseudonym === undefined && (moderator || number === null)) continue
    const pseudonym = pseudonymOf(enrolment)
    const holder = holders.get(pseudonym.toLowerCase())
    if (!holder) holders.set(pseudonym.toLowerCase(), enrolment)
    else if (prefer.has(enrolment))
      Object.assign(enrolment, { number: null, person: { ...person, pseudonym: undefined } })
    else if (!moderator || !holder.moderator) {
      throw new Refusal(409, `${holder.person.name} and ${person.name} would both be ${pseudonym}`, {
        hint: 'Give each person in the roster a pseudonym of their own.',
      })
    }
  }

  return (db, enrolments) => {
    let highest = highestNumber(db, workspaceId)
    for (const enrolment of enrolments) {
      const chosen = enrolment.person.pseudonym
      if (chosen !== undefined) enrolment.number = numberInCode(chosen) ?? null
      else if (enrolment.number === null && !enrolment.moderator) {
        do highest++
        while (holders.has(`p${highest}`))
        enrolment.number = highest
      }
    }
  }
}
