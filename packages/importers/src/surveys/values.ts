import { isIP } from 'node:net'

export type ValueKind = 'email' | 'phone' | 'identifier' | 'moment'

const MOST_LENGTH = 120
const EMAIL = /[^\s@<(,;]+@[^\s@]+\.\p{L}{2,}/u
const DATE = /^(?:\d{4}[-/.]\d{1,2}[-/.]\d{1,2}|\d{1,2}[-/.]\d{1,2}[-/.]\d{2}(?:\d\d)?)(?![\d./-])/
const TIME_AFTER_DATE = /^,?[ T]\d{1,2}[:.]\d\d[\d:.+-]*(?: ?[A-Z]{1,4}){0,2}[\d:+-]{0,6}$/i
const PHONE = /^'?\+?[\d (][\d ()./-]+$/
const AMOUNT_OR_RANGE = /^\d{1,3}(?:[ .]\d{3})+$|^\d+\.\d+$|^[\d .]+0 ?- ?[\d .]+(?:00|99)$|0{6}$/
const IDENTIFIERS = [
  /^\(?-?\d{1,3}\.\d{3,}[,; ] ?-?\d{1,3}\.\d{3,}\)?$/,
  /^(?:R_\w{10,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=(?:\D*\d){3})[\da-z]{16,})$/i,
  /^\d+\w?,? (?:\S+ ){1,4}(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|square)\b(?:$|[.,]| [A-Z\d#])/i,
  /^\S*(?:straße|strasse|str\.|straat|gatan|gasse|weg|laan) \d|^\d+,? (?:rue|avenue) /i,
  /^(?:@\w+|\S*linkedin\.com\/in\/\S+)$/i,
]

export const emailIn = (value: string): string | undefined => EMAIL.exec(value.slice(0, MOST_LENGTH))?.[0]

/** What a cell holds, if it is a detail about someone or a timestamp and little else. */
export function kindOf(value: string): ValueKind | undefined {
  if (value.length > MOST_LENGTH) return undefined
  if (value.includes('@') && emailIn(value) && value.split(' ').length <= 4) return 'email'
  if (isIP(value) !== 0 || IDENTIFIERS.some((identifier) => identifier.test(value))) return 'identifier'
  const [date] = DATE.exec(value) ?? []
  if (date) return TIME_AFTER_DATE.test(value.slice(date.length)) ? 'moment' : undefined
  const digits = value.replaceAll(/\D/g, '').length
  const isPhone = digits >= (/^\d+$/.test(value) ? 9 : 7) && PHONE.test(value) && !AMOUNT_OR_RANGE.test(value)
  return isPhone && !/^\d{4} ?[-/] ?20\d\d$/.test(value) ? 'phone' : undefined
}
