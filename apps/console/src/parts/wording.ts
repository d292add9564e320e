import { type Provenance, type Role, type Scope, SEVERITIES, type TaskStatus } from '@throughline/events'
import type { Options } from '../forms/controls.ts'

export const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}+(?= |$)/u, (word) => word.charAt(0).toUpperCase() + word.slice(1))

const NUMBERS = new Intl.NumberFormat('en')

export const figure = (count: number): string => NUMBERS.format(count)

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`

const NAMES_A_TOOL_OR_COMMAND = /\b(?:list|get|start|report|release)_[a-z]|tools\/list|"throughline /

/** A hint without the sentences that tell an agent or an operator what to call. */
export const forPeople = (hint = ''): string =>
  hint
    .split(/(?<=\.) /)
    .filter((sentence) => !NAMES_A_TOOL_OR_COMMAND.test(sentence))
    .join(' ')

export const STATUS_NAMES: Record<TaskStatus, string> = {
  open: 'Open',
  in_progress: 'In progress',
  in_review: 'In review',
  done: 'Done',
  dismissed: 'Dismissed',
}

export const severityOptions = (none: string): Options => [
  ['', none],
  ...SEVERITIES.map((each) => [each, capitalised(each)] as const),
]

export const PROVENANCE_MEANINGS: Record<Provenance, string> = {
  REAL: 'From real people',
  SYNTHETIC: 'Invented or generated, not from real people',
  MIXED: 'Partly from real people, partly invented or generated',
}

export const ROLE_MEANINGS: Record<Role, string> = {
  viewer: 'A viewer reads completed research, without names, and its tasks.',
  member: 'A member imports research, sees names, runs agents and reviews results.',
  admin: "An admin is a member who also manages members, settings and everyone's connections.",
  owner: 'An owner is an admin who also appoints and removes owners.',
}

export const SCOPE_MEANINGS: Record<Scope, string> = {
  'workspace:read': 'Read reports, pseudonymised quotes and company context',
  'tasks:read': 'Read tasks, with their findings, pseudonymised quotes and earlier attempts',
  'implementation:write': 'Claim tasks, report on them and release them',
  'research:write': 'Import and publish research',
  'audit:read': 'Read the audit trail',
  'workspace:admin': 'Manage members and settings',
}

/** A refusal's message, with states and scopes in the words that the pages use. */
export const inPlainWords = (message: string): string =>
  capitalised(
    message
      .replaceAll(/\bin_(?=progress|review)/g, 'in ')
      .replace(
        /does not allow (research:write|implementation:write|workspace:admin|audit:read)$/,
        'does not allow this',
      ),
  )
