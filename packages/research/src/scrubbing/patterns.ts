import { isIPv4, isIPv6 } from 'node:net'
import type { Span } from '@throughline/event-log'
import { isValidIBAN } from 'ibantools'

/** What stands just before and after a candidate. */
interface Around {
  before: string
  after: string
}

/** Gives how much of a candidate is a personal value, from its beginning, or 0. */
type Judge = (candidate: string, around: Around) => number

const whole =
  (holds: (candidate: string, around: Around) => boolean): Judge =>
  (candidate, around) =>
    holds(candidate, around) ? candidate.length : 0

/** For a value that other numbers or words may run on from: the longest run of its groups that holds. */
const longestThat =
  (holds: (compact: string) => boolean): Judge =>
  (candidate) =>
    [...candidate.matchAll(/[a-z\d]+/gi)]
      .map(({ 0: group, index }) => index + group.length)
      .findLast((end) => holds(candidate.slice(0, end).replaceAll(/[^a-z\d]/gi, ''))) ?? 0

function passesLuhn(digits: string): boolean {
  const weighed = Array.from(digits, Number)
    .toReversed()
    .map((digit, index) => (index % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)))
  return weighed.reduce((sum, digit) => sum + digit, 0) % 10 === 0
}

const card: Judge = (candidate, around) =>
  /^\d{4}(?:[ -]\d{4}){3}$/.test(candidate) || (/\bcard\b/i.test(around.before) && /^\d+$/.test(candidate))
    ? candidate.length
    : longestThat((digits) => digits.length >= 12 && /^[1-6]/.test(digits) && passesLuhn(digits))(
        candidate,
        around,
      )

const NAMES_A_VERSION = /\b(?:v|version|release|build|update|firmware)\.? ?$/i
const NAMES_ANOTHER_NUMBER =
  /(?:[$€£¥#]|\b(?:usd|eur|gbp|order|ticket|invoice|issue|id|isbn|sku|error|code|ref)(?: number| no\.?)?:?) ?$/i
const HAS_A_UNIT =
  /^ ?(?:[%$€£¥]|(?:usd|eur|gbp|kr|dollars|euros|pounds|users|people|rows|records|items|bytes|px|ms)\b)/i
const SPEAKS_OF_A_PHONE =
  /phone|mobile|\b(?:cell|fax|tel|call(?:ed|ing)?|ring|dial|text(?:ed)?|sms|whatsapp|messages?|reach|answer(?:ing)?|contact|my number)\b/i
const DATE =
  /^(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./ ]\d\d?[-./ ](?:19|20)\d\d|[0-3]?\d[./][01]?\d[./]\d\d)(?:$| |-(?=\d))/
const YEARS = /^(?:19|20)\d\d(?:\D{1,3}(?:19|20)\d\d)+$/

function isPhone(candidate: string, { before, after }: Around): boolean {
  const number = candidate.replace(/ ?(?:x|ext).*/i, '')
  const groups = number.match(/\d+/g) ?? []
  const digits = groups.join('').length
  if (
    digits < 7 ||
    NAMES_A_VERSION.test(before) ||
    NAMES_ANOTHER_NUMBER.test(before) ||
    HAS_A_UNIT.test(after)
  )
    return false
  if (number.startsWith('+')) return true
  if (DATE.test(number) || YEARS.test(number)) return false
  if (SPEAKS_OF_A_PHONE.test(before)) return true
  if (groups.length === 1) return digits === 10 || digits === 11
  const inThousands = /^[1-9]\d{0,2}(?:[ .]\d{3})+$/.test(number)
  const counting =
    groups.every((group) => group.length === 1 || /^[1-9]\d*0$/.test(group)) ||
    (groups.length > 2 && /^(?:[1-9]\d? )+[1-9]\d?$/.test(number))
  const decimalOrVersion =
    /^[\d.]+$/.test(number) && (groups.length === 2 || groups.some((group) => group.length === 1))
  return !inThousands && !counting && !decimalOrVersion
}

/** In order of precedence. Every quantifier is bounded, so that no text takes more than linear time. */
const PATTERNS: readonly [replacement: string, candidates: RegExp, judge: Judge][] = [
  [
    '[iban]',
    /\b[a-z]{2}\d{2}(?: ?[a-z\d]{1,4}){3,8}\b/gi,
    longestThat((compact) => isValidIBAN(compact.toUpperCase())),
  ],
  [
    '[ip]',
    /(?<![\w:])[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?![\w:])/gi,
    whole((address) => isIPv6(address) && /\d/.test(address) && address.length > 6),
  ],
  [
    '[ip]',
    /(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\w)/g,
    whole(
      (address, { before }) =>
        isIPv4(address) &&
        !NAMES_A_VERSION.test(before) &&
        (/\d\d/.test(address) || /\b(?:ip|address)\b/i.test(before)),
    ),
  ],
  [
    '[ssn]',
    /(?<![\w-])\d{3}([- ]?)\d\d\1\d{4}(?![\w-])/g,
    whole((number, { before }) => /\D/.test(number) || /social security|\bssn\b/i.test(before)),
  ],
  ['[card]', /(?<![\w.+-])\d(?:[ -]?\d){11,18}(?!\w)/g, card],
  [
    '[phone]',
    /(?<![\w.,:/+-])\+?\(?\d(?:[ ()./\u2010-\u2013-]{0,3}\d){6,16}(?: ?(?:x|ext\.? ?)\d{1,6})?(?![\w:]|[.,]\d)/gi,
    whole(isPhone),
  ],
]

const EMAIL = /[\p{L}\p{N}_%+-][\p{L}\p{N}._%+'-]{0,63}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu
const CONTEXT_LENGTH = 40

export const emailSpans = (text: string): Span[] =>
  (text.includes('@') ? [...text.matchAll(EMAIL)] : []).map(({ 0: email, index: start }) => ({
    start,
    end: start + email.length,
    replacement: '[email]',
  }))

/** Personal values that are known by their shape, whoever they belong to. */
export function patternSpans(text: string): Span[] {
  const spans = emailSpans(text)
  if (!/\d/.test(text)) return spans
  for (const [replacement, candidates, judge] of PATTERNS) {
    for (const { 0: candidate, index: start } of text.matchAll(candidates)) {
      const end = start + candidate.length
      const length = judge(candidate, {
        before: text.slice(Math.max(0, start - CONTEXT_LENGTH), start),
        after: text.slice(end, end + 12),
      })
      if (length > 0) spans.push({ start, end: start + length, replacement })
    }
  }
  return spans
}
