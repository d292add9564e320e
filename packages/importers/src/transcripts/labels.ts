import { listed, located, oneLine } from '../file.ts'
import { hasNameShape, hasOrdinaryWord, isOneWord } from '../names.ts'
import type { Cue } from './turns.ts'

const BRACKETED = /^(?:>> ?|[-–] ?)?\[([^[\]:]{1,80})\](?::|\s(?=\s*\S))/
const WITH_COLON = /^(?:>> ?|[-–] ?)?([^:：]{1,80})(?::(?=\s|$|\p{Lu})|：)/u
const ACCOUNT = /^(?:[\p{L}\p{N}][\p{L}\p{N}._@+'’-]*|\+?\d[\d ()*-]{6,})$/u
const LOWER_CASE_NAME = /^\p{Ll}[\p{Ll}'’.-]*(?: [\p{L}'’.-]+){1,2}$/u

export interface Label {
  name: string
  /** What follows it on its line. */
  speech: string
  isBracketed: boolean
}

export function labelOf(line: string): Label | undefined {
  const bracketed = BRACKETED.exec(line)
  const [whole, label] = bracketed ?? WITH_COLON.exec(line) ?? []
  if (!whole || !label || !/\p{L}|\d{3}.*\d{3}/u.test(label)) return undefined
  return {
    name: oneLine(label).replace(/^Audio shared by /i, ''),
    speech: line.slice(whole.length).trim(),
    isBracketed: bracketed !== null,
  }
}

interface Use extends Label {
  /** The line goes on with a sentence that the line before it began. */
  isWrapped: boolean
}

type Verdict = 'speaker' | 'speaker among others' | 'doubtful' | 'speech'

// A false speaker has their "name" scrubbed from every text, and a missed one is not scrubbed at all.
function verdictOn(name: string, uses: readonly Use[], mostAreLabelled: boolean): Verdict {
  const recurs = uses.length > 1
  if (hasOrdinaryWord(name)) {
    if (!hasNameShape(name) || isOneWord(name) || /\d/.test(name)) return 'speech'
    return uses.length > 2 ? 'speaker' : 'doubtful'
  }
  if (hasNameShape(name))
    return recurs || mostAreLabelled || !isOneWord(name) ? 'speaker' : 'speaker among others'
  if (uses.every(({ isBracketed }) => isBracketed) && !/[._@\d]/.test(name)) return 'speech'
  const isAccount = ACCOUNT.test(name) || LOWER_CASE_NAME.test(name)
  if (recurs) return isAccount || (mostAreLabelled && name.split(' ').length <= 8) ? 'speaker' : 'doubtful'
  if (uses.some(({ isWrapped }) => isWrapped)) return 'speech'
  return isAccount && mostAreLabelled ? 'speaker' : 'doubtful'
}

/** Moves `Name:` and `[Name]` labels from the cues' lines to their speakers, leaving those that are speech. */
export function withLabelledSpeakers(
  file: string,
  cues: readonly Cue[],
): { cues: Cue[]; warnings: string[] } {
  const read = cues.map((cue) => ({
    cue,
    lines: cue.text.split('\n').map((text, index, lines) => {
      const label = labelOf(text.trim())
      const isWrapped = !/[.!?…。"”\])]$/.test(lines[index - 1]?.trim() ?? '.')
      return { text, label: label && { ...label, isWrapped } }
    }),
  }))
  const labels = read.flatMap(({ lines }) => lines.flatMap(({ label }) => label ?? []))
  const mostAreLabelled = labels.length > read.filter(({ lines }) => !lines[0]?.label).length
  const judged = [...Map.groupBy(labels, ({ name }) => name.toLowerCase())].map(([key, uses]) => {
    const name = uses[0]?.name ?? key
    return { key, name, verdict: verdictOn(name, uses, mostAreLabelled) }
  })
  if (!judged.some(({ verdict }) => verdict === 'speaker')) return { cues: [...cues], warnings: [] }
  const speakers = new Set(
    judged.filter(({ verdict }) => verdict.startsWith('speaker')).map(({ key }) => key),
  )

  const cut = read.flatMap(({ cue, lines }) => {
    let current = { ...cue, text: '' }
    const parts = [current]
    for (const { text, label } of lines) {
      if (label && speakers.has(label.name.toLowerCase())) {
        parts.push((current = { ...cue, speaker: label.name, text: label.speech }))
      } else current.text += `\n${text}`
    }
    return parts
  })
  const doubtful = judged.filter(({ verdict }) => verdict === 'doubtful').map(({ name }) => `${name}:`)
  const notice = `these were read as speech, not as speakers: ${listed(doubtful)}. If one is a person, put them on the roster.`
  return { cues: cut, warnings: doubtful.length > 0 ? [located(file, notice)] : [] }
}

/** Labels count only in captions that name their speakers in no other way. */
export const withSpeakers: typeof withLabelledSpeakers = (file, cues) =>
  cues.some(({ speaker }) => speaker !== null)
    ? { cues: [...cues], warnings: [] }
    : withLabelledSpeakers(file, cues)
