import type { Severity } from './report.ts'

// Numbers and P1 to P3 are absent, because teams disagree about which end of such a scale is the worst.
const NAMES: [Severity, string][] = [
  ['critical', 'critical|blocker|showstopper|catastrophic|urgent|highest|very high'],
  ['high', 'high|major|serious|severe'],
  ['medium', 'medium|med|moderate'],
  ['low', 'low|lowest|very low|minor|cosmetic|trivial'],
]
const BY_NAME = new Map(
  NAMES.flatMap(([severity, names]) =>
    [...names.split('|'), severity.charAt(0)].map((name) => [name, severity] as const),
  ),
)
const WORD = NAMES.map(([, names]) => names).join('|')
const SCALE = '(?:[ -](?:priority|severity|impact))'
const RANK = String.raw`(?:[^\p{L}]{0,6}(?:[ps]\d[^\p{L}]{1,4})?)`

const VALUE = new RegExp(String.raw`^${RANK}(?:(${WORD})\b|([chml])$)`, 'iu')
const STATED = /\b(?:severity|priority)(?: level| rating)?(?: ?[:=]| [-–—]|\n) ?(?=([^\n]{1,30}))/giu
const TAG = new RegExp(
  String.raw`[([](${WORD})${SCALE}?[)\]]|^(${WORD})${SCALE}?(?::| [-–—|] )| [-–—|] (${WORD})${SCALE}?$`,
  'imu',
)
const TRAILING = new RegExp(
  String.raw`(?:[:,.]| [-–—|]) (?:(?:severity|priority):? )?(?:${WORD})${SCALE}?\.?$`,
  'iu',
)
const LETTER = /[([][A-Z]{1,2}[)\]]/gi
const EDGE_LETTER = /^[([]([hml])[)\]]|[([]([hml])[)\]](?=[.:]|$)/im
const GROUP = new RegExp(
  String.raw`^${RANK}(${WORD})${SCALE}?(?: (?:issues?|findings?|problems?|fixes|items|recommendations?))?(?: \([^()]{1,30}\))?:?$`,
  'iu',
)

function named(match: RegExpExecArray | null): Severity | undefined {
  return BY_NAME.get(match?.slice(1).find(Boolean)?.toLowerCase() ?? '')
}

/** The severity in a place that can hold nothing else, such as a cell of a severity column. */
export const severityValue = (value: string): Severity | undefined =>
  named(VALUE.exec(value.normalize('NFKC')))

/** `Severity: high`. */
export const statedSeverity = (text: string): Severity | undefined =>
  text
    .matchAll(STATED)
    .map(([, value = '']) => severityValue(value))
    .find(Boolean)

/** `(High)` or `(H)`. A letter among other bracketed letters, or in mid-sentence, is a size or an option. */
export const taggedSeverity = (text: string): Severity | undefined =>
  named(TAG.exec(text)) ?? (text.match(LETTER)?.length === 1 ? named(EDGE_LETTER.exec(text)) : undefined)

/** A text without the severity that is tagged on to it, as in `Show progress – High`. */
export const withoutSeverity = (text: string): string => text.replace(TRAILING, '').replace(TAG, ' ')

/** A heading such as "High priority", which says nothing but the severity of what it heads. */
export const groupSeverity = (heading: string): Severity | undefined => named(GROUP.exec(heading))
