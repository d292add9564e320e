import { oneLine } from '../file.ts'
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

export function respondentsOf(rows: readonly Row[], columns: readonly Column[]): Respondent[] {
  const byRole = Map.groupBy(columns, ({ role }): string => role)
  return rows.map(({ cells }) => {
    const valuesOf = (field: Field): string[] =>
      (byRole.get(field) ?? [])
        .map(({ index }) => cells[index]?.slice(0, MOST_DETAIL_LENGTH) ?? '')
        .filter((value) => !isPlaceholder(value))
    // An optional field also gets "no thanks", which must not be scrubbed as someone's email.
    const emails = valuesOf('email').flatMap((value) => emailIn(value) ?? [])
    const phones = valuesOf('phone').filter((value) => /\d/.test(value))
    const person = personOf(
      (field) => (field === 'email' ? emails : field === 'phone' ? phones : valuesOf(field))[0] ?? '',
    )
    const otherNames = valuesOf('name').slice(1).map(oneLine)
    if (otherNames.length > 0) person.aliases = [...(person.aliases ?? []), ...otherNames]

    const code = oneLine(valuesOf('code')[0] ?? '').replace(/^\d+$/, 'Participant $&')
    return {
      label: person.name || code,
      person: code || Object.values(person).some(Boolean) ? person : undefined,
    }
  })
}
