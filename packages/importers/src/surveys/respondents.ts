import { oneLine } from '../file.ts'
import { isNonName } from '../names.ts'
import type { Field } from '../tables/fields.ts'
import { isPlaceholder, MOST_DETAIL_LENGTH, personOf, type RosterEntry } from '../tables/people.ts'
import type { Row } from '../tables/sheet.ts'
import type { Column } from './columns.ts'
import { emailIn } from './values.ts'

export interface Respondent {
  /** Their name or code name, or nothing where the row gives neither. */
  label: string
  /** Their details, if the row gives any that must be scrubbed. */
  person: RosterEntry | undefined
}

/** An optional field also gets "no thanks", which must not be scrubbed as someone's name or email. */
function detailsIn(field: Field, values: readonly string[]): readonly string[] {
  if (field === 'email') return values.flatMap((value) => emailIn(value) ?? [])
  if (field === 'phone') return values.filter((value) => /\d/.test(value))
  // A surname may be any word.
  if (field === 'lastName') return values
  return values.filter((value) => (field === 'code' && /\d/.test(value)) || !isNonName(value))
}

export function respondentsOf(rows: readonly Row[], columns: readonly Column[]): Respondent[] {
  const byRole = Map.groupBy(columns, ({ role }): string => role)
  return rows.map(({ cells }) => {
    const valuesOf = (field: Field): readonly string[] =>
      detailsIn(
        field,
        (byRole.get(field) ?? [])
          .map(({ index }) => cells[index]?.slice(0, MOST_DETAIL_LENGTH) ?? '')
          .filter((value) => !isPlaceholder(value)),
      )
    const person = personOf(valuesOf)
    if (isNonName(person.name)) person.name = ''
    const code = oneLine(valuesOf('code')[0] ?? '').replace(/^\d+$/, 'Participant $&')
    return {
      label: person.name || code,
      person: code || Object.values(person).some(Boolean) ? person : undefined,
    }
  })
}
