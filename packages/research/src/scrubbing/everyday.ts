import type { Word } from '../words.ts'
import { isOrdinary, MONTHS } from './ordinary-words.ts'

const ADDRESSED =
  /\b(?:hi|hey|hello|dear|thanks|thank you|ask(?:ed)?|told|mrs?|ms|dr|name is|named|colleague|friend|boss),?\.? $/i
const SPEAKS =
  /^ (?:said|says|told|asked|thinks|thought|mentioned|explained|agreed|disagreed|replied|wrote)\b/
const IN_A_FILE_NAME = { before: /[_@]$/, after: /^(?:_|\.\w{2,4}$)/ }
const A_DATE = {
  before:
    /(?:\b(?:in|since|until|during|last|next|early|late|mid|(?:end|start|middle|beginning) of)[ -]|\d(?:(?:st|nd|rd|th)(?: of)?)? )$/i,
  after: /^,? \d/,
}
const OPENS_A_SENTENCE = /(?:^|(?<!\b(?:Mrs?|Ms|Dr|Prof))[.!?:\n]\s*)["“‘'(]?$/
const FOLLOWS_A_NAME =
  /(?:s|[^e]ed|ly|ing)$|^(?:and|or|also|never|always|often|just|still|then|too|who|here|from|in|at|to|on|with|of|for|about|will|would|can|could|should|might|must|may|had|did|didn|doesn|couldn|wasn|isn|went|left|got|gave|took|made|saw|found|felt|knew|kept|came|ran|sent|spent|lost|put|set|read|chose|spoke|began|bought|paid|met|heard|hit|quit|sat|held|built|forgot)$/
const TAKES_AN_OBJECT =
  /^(?:i|you|he|she|it|we|they|them|the|this|that|there|my|our|your|be|not|an?|as|all|each|every)$/

/** At a sentence's start the capital says nothing, so the next word decides: "Page load is slow", but "Page went home". */
function opensAsEverydayWord(folded: string, rest: string): boolean {
  const next = /^ (I\b|\p{Ll}+)/u.exec(rest)?.[1]?.toLowerCase()
  if (next === undefined) return false
  const asks =
    (folded === 'will' || folded === 'may') && /^[^.!,]*\?/.test(rest) && !/^(?:is|was|and)$|ed$/.test(next)
  return asks || TAKES_AN_OBJECT.test(next) || (isOrdinary(next) && !FOLLOWS_A_NAME.test(next))
}

/** Whether a word that is somebody's name is used as an everyday word here. Where that cannot be told, it is not. */
export function isEverydayUse(text: string, { folded, start, end }: Word): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 16), start), text.slice(end, end + 16)]
  if (/^['’]t\b/.test(after)) return true
  if (!isOrdinary(folded)) return false
  // Captions and file names often have no capitals to go by.
  if (/^\p{Ll}/u.test(text.slice(start, end))) {
    const determined = /\b(?:the|an?|my|your|our|their|this|that|his|her|its) $/i.test(before)
    const asName = ADDRESSED.test(before) || (SPEAKS.test(after) && !determined)
    return !asName && !IN_A_FILE_NAME.before.test(before) && !IN_A_FILE_NAME.after.test(after)
  }
  if (SPEAKS.test(after) || /^['’]s\b/.test(after)) return false
  if (MONTHS.has(folded) && (A_DATE.before.test(before) || A_DATE.after.test(after))) return true
  return OPENS_A_SENTENCE.test(before) && opensAsEverydayWord(folded, text.slice(end, end + 200))
}
