import { looksLikeName } from '../names.ts'
import type { Part } from './report.ts'
import { severityValue } from './severity.ts'

const QUOTED = /["“]([^"“”\n]{1,1000})["”]/g
/** What shows who spoke stands close to the quote, which also bounds the search for it. */
const REACH = 100
const FEWEST_WORDS = 3

const CODE = String.raw`(?:[PR]|Participant |Respondent )\d{1,4}`
const NAME = String.raw`\p{Lu}[\p{L}'’-]{1,30}(?: \p{Lu}[\p{L}'’-]{1,30})?`
const SOMEONE =
  '(?:[Ss]?[Hh]e|[Tt]hey|[Oo]ne|[Aa]nother|[Ss]omeone|[Oo]thers|[Pp]eople|(?:[Pp]articipant|[Uu]ser|[Rr]espondent|[Ii]nterviewee|[Cc]ustomer|[Tt]ester)s?)'
const WHO = String.raw`(?:${SOMEONE}|(?<who>${CODE}|${NAME}))`
const SAID =
  '(?:said|says|told (?:us|me)|explained|complained|commented|remarked|noted|added|asked|wrote|recalled|admitted|replied|mentioned|stated|put it)'
const pattern = (source: string): RegExp => new RegExp(source, 'u')

const SAID_BEFORE = pattern(
  String.raw`(?<!\p{L})${WHO}(?: \([^()]{1,40}\)|, [^,]{1,40},)? (?:(?:also|then|later|\p{Ll}{2,12}ly) )?${SAID}(?: that)?[,:]? $`,
)
const SAID_AFTER = [
  pattern(String.raw`^,? ${WHO} ${SAID}\b`),
  pattern(String.raw`^,? ${SAID} ${WHO}(?![\p{L}\d])`),
]
const CREDITED = pattern(String.raw`^[.,]? ?(?:\(|[—–] ?)(?<who>${CODE}|${NAME})(?:[),.;]|$)`)
/** A screen "says" things too. */
const INTERFACE =
  /\b(?:it|button|label|link|message|error|dialog|tooltip|banner|page|screen|menu|tab|app|system|email|alert|toast|heading)s?$/i
const NAMES_A_LABEL =
  /\b(?:the|an?|on|under|to|click(?:ed|s|ing)?|tap(?:ped|s)?|press(?:ed)?|select(?:ed)?|chose|find|found|missed|saw|see|labell?ed|called|named|reads?|says|said) $/i

/** Who spoke the words between `before` and `after`, if they are plainly speech. */
function speakerOf(before: string, after: string): { attribution?: string } | undefined {
  const credited = CREDITED.exec(after)?.groups?.who
  const credit = credited && looksLikeName(credited) && !severityValue(credited) ? credited : undefined
  const said = SAID_BEFORE.exec(before) ?? SAID_AFTER.map((saying) => saying.exec(after)).find(Boolean)
  if (!said) return credit && !NAMES_A_LABEL.test(before) ? { attribution: credit } : undefined
  const who = said.groups?.who?.replace(/^(?:As|When|Then|Later|But|And|While) /, '')
  if (who === undefined) return { attribution: credit }
  return INTERFACE.test(who) ? undefined : { attribution: credit ?? (looksLikeName(who) ? who : undefined) }
}

/** The speech that a paragraph quotes within its sentences, as quotes that stand where it does. */
export function inlineQuotesIn({ kind, text, line, items, rows }: Part): Part[] {
  if (kind !== 'text' || rows) return []
  return [...text.matchAll(QUOTED)].flatMap(({ 0: quoted, 1: spoken = '', index }): Part[] => {
    if (spoken.split(' ').length < FEWEST_WORDS || spoken.startsWith(' ')) return []
    const end = index + quoted.length
    const speaker = speakerOf(text.slice(Math.max(0, index - REACH), index), text.slice(end, end + REACH))
    return speaker ? [{ kind: 'quote', text: quoted, spoken, ...speaker, line, items }] : []
  })
}
