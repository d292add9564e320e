import { isOneWord, namesIn } from '../names.ts'
import type { Source } from '../source.ts'
import { subjectOf } from '../tables/fields.ts'
import { isStaff, type RosterEntry } from '../tables/people.ts'
import type { Row } from '../tables/sheet.ts'
import { BYSTANDER, type Column } from './columns.ts'
import { ORIGIN } from './kinds.ts'

const MET_WITH = /\b(?:interview|call|session|chat|test|meeting) with (.{1,80})$/i

/** The people whom a table names beside its respondents: who made a row, and whom its source is titled after. */
export function bystandersOf(
  rows: readonly Row[],
  columns: readonly Column[],
  format: Source['format'],
): RosterEntry[] {
  // In a survey, whoever made a row answered it, and one word under "Manager" may be a rating.
  const isSurvey = format === 'survey'
  return columns.flatMap(({ header, index, role }): RosterEntry[] => {
    const subject = subjectOf(header)
    const isOrigin = format === 'highlights' && ORIGIN.test(subject)
    if (!isOrigin && !(role === 'identifier' && BYSTANDER.test(subject))) return []
    const moderates = !isOrigin && (isStaff(header) || (!isSurvey && subject.endsWith('by')))
    return [...new Set(rows.map(({ cells }) => cells[index] ?? ''))]
      .flatMap((cell) => namesIn(isOrigin ? (MET_WITH.exec(cell)?.[1] ?? '') : cell))
      .filter((name) => !isOneWord(name) || (moderates && !isSurvey))
      .map((name) => (moderates ? { name, role: 'moderator' } : { name }))
  })
}
