import { randomUUID } from 'node:crypto'
import type { Db } from '@throughline/event-log'
import { notFound, type Person, Refusal } from '@throughline/events'
import type { Amendment } from '../imports/material.ts'
import {
  isGeneric,
  isResearcher,
  labelsAModerator,
  mayStandFor,
  moderates,
  nameKey,
  nameWords,
  numberInCode,
  numberInLabel,
} from './labels.ts'
import { merged } from './merged.ts'
import { type Numbering, settlePseudonyms } from './pseudonyms.ts'
import { type Enrolment, enrolmentByEmail, enrolmentsOf, revisionOf, stateOf } from './queries.ts'

/** The people of one study while an import adds to them: it works out who is who. */
export interface Cast {
  addRoster(people: readonly Person[]): void
  /** Who each label is in one file, which may know more of them. A generic label is nobody outside its file. */
  speakersOf(file: string, people: readonly Person[]): (label: string) => Enrolment
  markModerator(name: string): void
  amend(amendment: Amendment): void
  /** Adds a misspelling to the aliases of whoever has this name. */
  respell(name: string, word: string): void
  /** Ends the casting. `changed` are those who are new to the study, or of whom there is news. */
  settle(): { everyone: Enrolment[]; changed: Enrolment[]; number: Numbering; warnings: string[] }
}

export function castOf(db: Db, workspaceId: string, researchId: string): Cast {
  const everyone = new Map<string, Enrolment>()
  const byName = new Map<string, Enrolment>()
  const byEmail = new Map<string, Enrolment>()
  const byWord = new Map<string, Set<Enrolment>>()
  const preferring = new Set<Enrolment>()
  const warnings: string[] = []

  function index(enrolment: Enrolment): Enrolment {
    const { name, aliases = [], email, pseudonym } = enrolment.person
    everyone.set(enrolment.participantId, enrolment)
    if (!isGeneric(name)) byName.set(nameKey(name), enrolment)
    for (const other of preferring.has(enrolment) ? aliases : [...aliases, pseudonym]) {
      if (other !== undefined && !byName.has(nameKey(other))) byName.set(nameKey(other), enrolment)
    }
    if (email && !byEmail.has(email)) byEmail.set(email, enrolment)
    return enrolment
  }

  function listUnderItsWords(enrolment: Enrolment): void {
    if (isGeneric(enrolment.person.name)) return
    for (const word of nameWords(enrolment.person.name)) byWord.getOrInsert(word, new Set()).add(enrolment)
  }

  /** The listed people whose name a label shortens or lengthens. */
  function resembling(label: string): Enrolment[] {
    const words = nameWords(label)
    const found = new Set(
      words.filter((word) => word.length > 1).flatMap((word) => [...(byWord.get(word) ?? [])]),
    )
    return [...found].filter(({ person }) => mayStandFor(words, nameWords(person.name)))
  }

  function newcomer(name: string): Enrolment {
    const number = numberInLabel(name)
    const person = { name, pseudonym: number === undefined ? undefined : `P${number}` }
    const enrolment = {
      participantId: randomUUID(),
      number: null,
      moderator: labelsAModerator(name),
      person,
    }
    if (number !== undefined && !numberInCode(name)) preferring.add(enrolment)
    return enrolment
  }

  /** Someone from another study keeps their id and, where it is free here, their pseudonym. */
  function returning({ email }: Person): Enrolment | undefined {
    const earlier = email === undefined ? undefined : enrolmentByEmail(db, workspaceId, email)
    if (!earlier || everyone.has(earlier.participantId)) return undefined
    preferring.add(
      Object.assign(earlier, { moderator: false, person: { ...earlier.person, role: undefined } }),
    )
    return earlier
  }

  /** Two names with nothing in common are two people, even if a recruiter's address stands beside both. */
  function withSameEmail({ name, email = '' }: Person): Enrolment | undefined {
    const found = byEmail.get(email)
    if (!found || isGeneric(name) || isGeneric(found.person.name)) return found
    return nameWords(found.person.name).some((word) => nameWords(name).includes(word)) ? found : undefined
  }

  function withSameName({ name, email, aliases = [], pseudonym = '' }: Person): Enrolment | undefined {
    const named = isGeneric(name) ? undefined : byName.get(nameKey(name))
    if (named && nameKey(named.person.name) === nameKey(name)) {
      if (email && named.person.email && email !== named.person.email) {
        warnings.push(
          `Two people called ${name} have different emails, and count as one. If they are two, tell their names apart.`,
        )
      }
      return named
    }
    // Someone who has so far only spoken, under one of these aliases or under this code.
    const spoke = [...aliases, pseudonym || name].map((label) => byName.get(nameKey(label)))
    return spoke.find(
      (each) =>
        each &&
        !each.person.email &&
        stored.has(each.participantId) &&
        (isGeneric(each.person.name) ||
          aliases.some((alias) => nameKey(alias) === nameKey(each.person.name))),
    )
  }

  function learn(enrolment: Enrolment, news: Person): Enrolment {
    enrolment.person = merged(enrolment.person, news)
    enrolment.moderator ||= moderates(news.role ?? '')
    if (news.pseudonym !== undefined) preferring.delete(enrolment)
    return index(enrolment)
  }

  const stored = new Map(
    enrolmentsOf(db, researchId).map((enrolment) => [index(enrolment).participantId, stateOf(enrolment)]),
  )
  for (const enrolment of everyone.values())
    if (nameWords(enrolment.person.name).length > 1) listUnderItsWords(enrolment)
  let hasRoster = false

  return {
    addRoster(people) {
      hasRoster ||= people.length > 0
      // "Researcher" may be a participant's job, unless the column plainly tells participants from staff.
      const rolesAreParts = people.some(({ role = '' }) => /^participant\W*$/i.test(role))
      const byFirstName = Map.groupBy(people, ({ name }) => nameWords(name)[0])
      /** Someone who has so far spoken under a first name that is this person's alone. */
      function withFirstName({ name }: Person): Enrolment | undefined {
        const [first = ''] = nameWords(name)
        const spoke = byFirstName.get(first)?.length === 1 ? byName.get(first) : undefined
        return spoke && nameKey(spoke.person.name) === first ? spoke : undefined
      }
      for (const entry of people) {
        const enrolment = learn(
          withSameEmail(entry) ??
            withSameName(entry) ??
            withFirstName(entry) ??
            returning(entry) ??
            newcomer(entry.name),
          entry,
        )
        const { role = '' } = enrolment.person
        enrolment.moderator ||= rolesAreParts && isResearcher(role)
        if (isGeneric(entry.name)) preferring.delete(enrolment)
        listUnderItsWords(index(enrolment))
      }
    },

    speakersOf(file, people) {
      const inFile = new Map<string, Enrolment>()
      function identify(label: string): Enrolment {
        const number = numberInLabel(label)
        const known =
          byEmail.get(label.toLowerCase()) ??
          byName.get(nameKey(label)) ??
          (number && byName.get(nameKey(`P${number}`)))
        if (known) return known
        const [only, another] = isGeneric(label) ? [] : resembling(label)
        if (only && !another) return only
        if (another)
          warnings.push(
            `${file}: the speaker ${label} could be ${only?.person.name} or ${another.person.name}, and counts as neither. Add an alias to the roster.`,
          )
        else if (hasRoster && !isGeneric(label) && people.length === 0)
          warnings.push(`${file}: the speaker ${label} is not on the roster, and counts as a participant.`)
        return index(newcomer(label))
      }
      for (const person of people) {
        const enrolment =
          inFile.get(person.name) ??
          withSameEmail(person) ??
          (isGeneric(person.name) ? byName.get(nameKey(person.aliases?.[0] ?? '')) : withSameName(person)) ??
          returning(person) ??
          identify(person.name)
        const { name } = enrolment.person
        const isShortened =
          person.name.length < name.length && mayStandFor(nameWords(person.name), nameWords(name))
        inFile.set(
          person.name,
          learn(
            enrolment,
            isShortened ? { ...person, name, aliases: [person.name, ...(person.aliases ?? [])] } : person,
          ),
        )
      }
      return (label) => {
        const enrolment = inFile.get(label) ?? identify(label)
        enrolment.moderator ||= labelsAModerator(label)
        inFile.set(label, enrolment)
        return enrolment
      }
    },

    markModerator(name) {
      const all = [...everyone.values()]
      const named = byName.get(nameKey(name))
      const labelled = named ? [named] : all.filter(({ person }) => nameKey(person.name) === nameKey(name))
      const similar = all.filter(
        ({ person }) => !isGeneric(person.name) && mayStandFor(nameWords(name), nameWords(person.name)),
      )
      const found = labelled.length > 0 || similar.length !== 1 ? labelled : similar
      if (found.length === 0) {
        const names = (similar.length > 0 ? similar : all).slice(0, 20).map(({ person }) => person.name)
        const fault =
          similar.length > 0 ? 'could be several people' : 'is neither a speaker nor on the roster'
        throw new Refusal(400, `The moderator ${name} ${fault}`, {
          hint: `Choose from: ${names.join(', ') || 'nobody yet'}.`,
        })
      }
      for (const enrolment of found) enrolment.moderator = true
    },

    amend({ participantId, person, moderator, revision }) {
      const enrolment = everyone.get(participantId)
      if (!enrolment) throw notFound('Participant', "Take the id from the study's roster.")
      if (revision !== revisionOf(enrolment)) {
        const { name, aliases = [], email, phone, company } = enrolment.person
        throw new Refusal(409, 'Someone changed this person while you were editing', {
          hint: `They now hold: ${[name, ...aliases, email, phone, company].filter(Boolean).join('; ')}. Add what should stay, and save again.`,
        })
      }
      const namesake = byName.get(nameKey(person.name))
      if (namesake && namesake !== enrolment && nameKey(namesake.person.name) === nameKey(person.name)) {
        throw new Refusal(409, `Someone else in this study is called ${namesake.person.name}`, {
          hint: 'Within a study, one name is one person. Tell the two names apart or, if they are one, remove the source and add it again, naming this speaker in the preview.',
        })
      }
      // The sources still hold the former name.
      const { aliases } = merged(
        { name: isGeneric(enrolment.person.name) ? '' : enrolment.person.name },
        person,
      )
      index(Object.assign(enrolment, { person: { ...person, aliases }, moderator, amended: true }))
    },

    respell(name, word) {
      const enrolment = byName.get(nameKey(name))
      if (!enrolment)
        throw new Refusal(409, `Nobody in this study is called ${name} now, so ${word} was not added`)
      learn(enrolment, { name: enrolment.person.name, aliases: [word] })
    },

    settle() {
      const all = [...everyone.values()]
      const number = settlePseudonyms(workspaceId, all, preferring)
      return {
        everyone: all,
        changed: all.filter((each) => stored.get(each.participantId) !== stateOf(each)),
        number,
        warnings,
      }
    },
  }
}
