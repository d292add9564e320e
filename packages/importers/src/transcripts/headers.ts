import { oneLine } from '../file.ts'
import { hasNameShape, hasOrdinaryWord, looksLikeName } from '../names.ts'
import { CLOCK, secondOf } from './clock.ts'
import type { Cue } from './turns.ts'

const SPAN = String.raw`(?<clock>${CLOCK})(?: ?(?:-->|[-–]) ?${CLOCK})?`
const TIME = String.raw`[[(]?${SPAN}[\])]?`
const BRACKETED_TIME = String.raw`[[(]${SPAN}[\])]`
const NAME = String.raw`\[?(?<name>[\p{L}+][^:\t[\]]{0,79}?)\]?`
const GAP = String.raw`(?<gap>[ \t]{1,20}(?:[-–|•·] )?)`
const pattern = (source: string): RegExp => new RegExp(source, 'u')

const TIME_ALONE = pattern(`^${TIME}:?$`)
const NAME_THEN_TIME = pattern(`^${NAME}${GAP}${TIME}$`)
const TIME_THEN_NAME = pattern(`^${TIME}${GAP}${NAME}$`)
const CHAT_LINE = pattern(String.raw`^(?<clock>\d\d:\d\d:\d\d)\s{1,4}From (?<parties>[^:]{1,200}):`)
const TIMED_LABELS = [
  pattern(String.raw`^(?<label>[^:]{1,80}?)(?: -)? ?(?<![\d:])${TIME} ?:(?!\d)`),
  pattern(`^(?<label>[^:]{1,80}): {0,4}${BRACKETED_TIME}`),
  pattern(String.raw`^${BRACKETED_TIME}:?(?: [-–] )?`),
  // Without brackets, "10:30 works for me" is speech.
  pattern(String.raw`^(?:(?=\d+:\d+:)|(?=\S+\s[^:]{1,80}:\s))${TIME}\s(?:[-–] )?`),
]

/** A line that only says who speaks next, and when: `Ann Lee  0:01`, `00:00:01 Speaker 1` or `0:04`. */
export function headerOf(line: string): Cue | undefined {
  const found = (TIME_ALONE.exec(line) ?? NAME_THEN_TIME.exec(line) ?? TIME_THEN_NAME.exec(line))?.groups
  if (!found?.clock) return undefined
  const cue = { speaker: null, text: '', second: secondOf(found.clock) }
  if (found.name === undefined) return cue
  const name = oneLine(found.name)
  // Tools set the time well apart from the name, whatever the name is. A sentence that ends in a time does not.
  const isSetApart = !TIME_THEN_NAME.test(line) && (found.gap !== ' ' || /[\])]$|^\[/.test(line))
  const isName = isSetApart
    ? hasNameShape(name) || !hasOrdinaryWord(name)
    : looksLikeName(name) && !/\d{4}|\.$/.test(name)
  return isName ? { ...cue, speaker: name } : undefined
}

/** A line of speech with a time at its start or by its label: `[0:01] Ann: Hi` or `Ann (0:01): Hi`, or a line of Zoom's chat. */
export function timedLineOf(line: string): Cue | undefined {
  const chat = CHAT_LINE.exec(line)
  if (chat?.groups?.clock && chat.groups.parties) {
    const [sender] = oneLine(chat.groups.parties).split(/ to /i, 1)
    return {
      speaker: sender || null,
      text: line.slice(chat[0].length).trim(),
      second: secondOf(chat.groups.clock),
    }
  }
  for (const timed of TIMED_LABELS) {
    const found = timed.exec(line)
    if (!found?.groups?.clock) continue
    const { label, clock } = found.groups
    if (label !== undefined && hasOrdinaryWord(label)) continue
    const speech = line.slice(found[0].length).trim()
    return {
      speaker: null,
      text: label === undefined ? speech : `${label}: ${speech}`,
      second: secondOf(clock),
    }
  }
  return undefined
}
