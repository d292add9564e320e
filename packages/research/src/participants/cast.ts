import { randomUUID } from 'node:crypto'
import type { Db } from '@throughline/event-log'
import { type Person, Refusal } from '@throughline/events'
import { termsOf, withoutAsides } from '../scrubbing/terms.ts'
import { foldedWords } from '../words.ts'
import { pseudonymOf } from './projection.ts'
import { type Enrolment, enrolmentByEmail, enrolmentsOf, highestNumber } from './queries.ts'

const GENERIC =
  /^(?:(?:unknown|unidentified) )?(?:speaker|unknown|guest|user|participant|respondent|interviewee|interviewer|moderator|facilitator|researcher|host|observer|audience|me|you)(?: ?#?(?:\d+|[a-z]))?$/i
const MOST_PSEUDONYM_LENGTH = 40
const CODE = /^(?:p|participant ?#?)0*(\d{1,6})$/i
const MODERATING = /^(?:co-?)?(?:moderator|interviewer|facilitator|observer|note[ -]?taker)\b/i

/** The same for "Lee, Anna (she/her)" as for "anna lee". */
const nameKey = (name: string): string => foldedWords(withoutAsides(name)).toSorted().join(' ') || name

/** The people of one study while an import adds to them. */
export interface Cast {
  addRoster(people: readonly Person[]): void
  /** Who a label is in one file. A generic label is nobody outside that file. */
  speakersOfFile(): (label: string) => Enrolment
  markModerator(name: string): void
  byId(participantId: string): Enrolment | undefined
  /** Whom the words under a quote, such as "P3, nurse", could mean. */
  meantBy(attribution: string, among: readonly Enrolment[]): Enrolment[]
  /** Those who are new to the study, or of whom there is news. */
  changed(): Enrolment[]
  /** Gives a number to each of `enrolments` who needs one, after the highest that the workspace has now. */
  number(db: Db, enrolments: readonly Enrolment[]): void
}

export function castOf(db: Db, workspaceId: string, researchId: string): Cast {
  const everyone = new Map<string, Enrolment>()
  const asStored = new Map<string, string>()
  const byName = new Map<string, Enrolment>()
  const byEmail = new Map<string, Enrolment>()
  const generic: Enrolment[] = []
  const returners = new Set<Enrolment>()

  function index(enrolment: Enrolment): Enrolment {
    const { name, aliases = [], email, pseudonym } = enrolment.person
    everyone.set(enrolment.participantId, enrolment)
    if (enrolment.named) byName.set(nameKey(name), enrolment)
    for (const other of [...aliases, pseudonym ?? '']) {
      if (other !== '' && !byName.has(nameKey(other))) byName.set(nameKey(other), enrolment)
    }
    if (email) byEmail.set(email, enrolment)
    return enrolment
  }

  function newcomer(name: string): Enrolment {
    const code = CODE.exec(name)?.[1]
    return {
      participantId: randomUUID(),
      number: null,
      moderator: MODERATING.test(name) || /^researcher$/i.test(name),
      named: code === undefined && !GENERIC.test(name),
      person: { name, pseudonym: code === undefined ? undefined : `P${code}` },
    }
  }

  /** Someone from another study keeps their id and, where it is free here, their pseudonym. */
  function returning(email: string | undefined): Enrolment | undefined {
    const earlier = email === undefined ? undefined : enrolmentByEmail(db, workspaceId, email)
    if (earlier) returners.add(earlier)
    return (
      earlier && Object.assign(earlier, { moderator: false, person: { ...earlier.person, role: undefined } })
    )
  }

  function merge(into: Enrolment, entry: Person): void {
    const { person } = into
    if (person.email && entry.email && person.email !== entry.email) {
      throw new Refusal(400, `Two people in this study are called ${entry.name}, with different emails`, {
        hint: 'Within a study one name is one participant. Tell them apart in the roster and the transcripts, for example by an initial.',
      })
    }
    const names = [person.name, ...(person.aliases ?? []), ...(entry.aliases ?? [])]
    const aliases = [...new Set(names.filter((name) => name !== '' && nameKey(name) !== nameKey(entry.name)))]
    into.person = {
      name: entry.name,
      email: entry.email ?? person.email,
      phone: entry.phone ?? person.phone,
      company: entry.company ?? person.company,
      aliases: aliases.length > 0 ? aliases : undefined,
      role: entry.role ?? person.role,
      pseudonym: entry.pseudonym ?? person.pseudonym,
    }
    into.named ||= newcomer(entry.name).named || entry.company !== undefined || entry.phone !== undefined
    if (entry.pseudonym !== undefined) returners.delete(into)
  }

  function takenPseudonyms(): Set<string> {
    const holders = new Map<string, Enrolment>()
    for (const enrolment of [...everyone.values()].toSorted(
      (a, b) => Number(returners.has(a)) - Number(returners.has(b)),
    )) {
      const { number, moderator, person } = enrolment
      if (person.pseudonym === undefined && (moderator || number === null)) continue
      const pseudonym = pseudonymOf(enrolment, person).toLowerCase()
      const holder = holders.get(pseudonym)
      if (!holder) holders.set(pseudonym, enrolment)
      else if (returners.has(enrolment))
        Object.assign(enrolment, { number: null, person: { ...person, pseudonym: undefined } })
      else {
        throw new Refusal(
          409,
          `${holder.person.name} and ${person.name} would both be ${pseudonymOf(enrolment, person)}`,
          {
            hint: 'Give each person in the roster a pseudonym of their own.',
          },
        )
      }
    }
    return new Set(holders.keys())
  }

  const stateOf = ({ number, moderator, named, person }: Enrolment): string =>
    JSON.stringify([
      number,
      moderator,
      named,
      Object.entries(person)
        .filter(([, value]) => value !== undefined)
        .toSorted(([a], [b]) => a.localeCompare(b)),
    ])
  for (const enrolment of enrolmentsOf(db, researchId))
    asStored.set(index(enrolment).participantId, stateOf(enrolment))
  let taken = new Set<string>()

  return {
    addRoster(people) {
      // "Researcher" may be a participant's job, unless the column plainly tells participants from staff.
      const rolesAreParts = people.some(({ role }) => /^participant$/i.test(role ?? ''))
      for (const entry of people) {
        const known = [entry.name, ...(entry.aliases ?? [])].map((name) => byName.get(nameKey(name)))
        const [sameName] = known
        const spokeAs = known.find((each) => each && !each.person.email && asStored.has(each.participantId))
        const coded = byName.get(nameKey(entry.pseudonym ?? ''))
        const enrolment =
          byEmail.get(entry.email ?? '') ??
          (sameName && nameKey(sameName.person.name) === nameKey(entry.name) ? sameName : undefined) ??
          spokeAs ??
          (coded?.named === false ? coded : undefined) ??
          returning(entry.email) ??
          newcomer(entry.name)
        merge(enrolment, entry)
        const { role = '', pseudonym = '' } = enrolment.person
        enrolment.moderator ||= MODERATING.test(role) || (rolesAreParts && /^researcher$/i.test(role))
        const hidden = new Set(enrolment.named ? termsOf(enrolment.person).map(({ phrase }) => phrase) : [])
        if (pseudonym.includes('@') || foldedWords(pseudonym).some((word) => hidden.has(word))) {
          throw new Refusal(400, `The pseudonym of ${entry.name} gives them away`, {
            hint: 'Use one such as P7.',
          })
        }
        if (pseudonym.length > MOST_PSEUDONYM_LENGTH) {
          throw new Refusal(
            400,
            `The pseudonym of ${entry.name} is longer than ${MOST_PSEUDONYM_LENGTH} characters`,
          )
        }
        index(enrolment)
      }
    },

    speakersOfFile() {
      const inFile = new Map<string, Enrolment>()
      return (label) => {
        let found = inFile.get(label)
        if (!found) {
          const fresh = newcomer(label)
          const { pseudonym } = fresh.person
          found =
            byEmail.get(label.toLowerCase()) ??
            byName.get(nameKey(label)) ??
            byName.get(nameKey(pseudonym ?? label))
          found ??= index(fresh)
          if (!found.named) generic.push(found)
          inFile.set(label, found)
        }
        return found
      }
    },

    markModerator(name) {
      const key = nameKey(name)
      const named = byName.get(key)
      const found = named ? [named] : generic.filter(({ person }) => nameKey(person.name) === key)
      if (found.length === 0) {
        const names = [...everyone.values()].slice(0, 20).map(({ person }) => person.name)
        throw new Refusal(400, `The moderator ${name} is neither a speaker nor on the roster`, {
          hint: `The study's people are: ${names.join(', ') || 'nobody yet'}.`,
        })
      }
      for (const enrolment of found) enrolment.moderator = true
    },

    byId: (participantId) => everyone.get(participantId),

    meantBy(attribution, among) {
      const words = ` ${foldedWords(attribution).join(' ')} `
      return among.filter((enrolment) => {
        const { person } = enrolment
        const names = termsOf(person)
          .filter(({ kind }) => kind === 'name')
          .map(({ phrase }) => phrase)
        return [foldedWords(pseudonymOf(enrolment, person)).join(' '), ...names].some((name) =>
          words.includes(` ${name} `),
        )
      })
    },

    changed() {
      taken = takenPseudonyms()
      return [...everyone.values()].filter(
        (enrolment) => asStored.get(enrolment.participantId) !== stateOf(enrolment),
      )
    },

    number(now, enrolments) {
      let highest = highestNumber(now, workspaceId)
      for (const enrolment of enrolments) {
        const chosen = enrolment.person.pseudonym
        if (chosen !== undefined) enrolment.number = Number(CODE.exec(chosen)?.[1]) || null
        else if (enrolment.number === null && !enrolment.moderator) {
          do highest++
          while (taken.has(`p${highest}`))
          enrolment.number = highest
        }
      }
    },
  }
}
