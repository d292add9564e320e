export interface Cue {
  speaker: string | null
  text: string
  second: number
}

export interface Turn {
  speaker: string | null
  text: string
  /** Pairs of an offset into the text and the second of the recording at which it is spoken. */
  times: [number, number][]
}

export interface Transcript {
  file: string
  format: 'webvtt'
  turns: Turn[]
  warnings: string[]
}

/**
 * A turn is a run of cues by one speaker. A cue with no speaker joins the turn before it,
 * except in a file with no speakers at all, where each cue stands alone.
 */
export function turnsOf(cues: readonly Cue[]): Turn[] {
  const hasSpeakers = cues.some((cue) => cue.speaker !== null)
  const turns: Turn[] = []
  for (const { speaker, text, second } of cues) {
    if (text === '') continue
    const last = turns.at(-1)
    if (hasSpeakers && last && (speaker === null || speaker.toLowerCase() === last.speaker?.toLowerCase())) {
      last.times.push([last.text.length + 1, second])
      last.text += ` ${text}`
    } else turns.push({ speaker, text, times: [[0, second]] })
  }
  return turns
}

const LABEL = /^(?:>> ?|- )?([^:：\n]{1,80})(?::\s|:$|：)/
const NAME_LIKE = /^(?:[\p{Lu}\p{Lo}\p{N}]\S*\s*){1,4}(?:\(.*\))?$/u

/** Moves `Name:` labels from the cues' text to their speakers, leaving colons that are part of the speech. */
export function withLabelledSpeakers(cues: readonly Cue[]): Cue[] {
  const labels = cues.map(({ text }) => {
    const [whole, label] = LABEL.exec(text) ?? []
    return whole && label && label.split(' ').length <= 8
      ? { label: label.trim(), length: whole.length }
      : undefined
  })
  const uses = Map.groupBy(labels, (found) => found?.label)
  const mostAreLabelled = (uses.get(undefined)?.length ?? 0) * 2 < cues.length
  const isSpeaker = (label: string): boolean =>
    mostAreLabelled ||
    (label.length <= 40 && NAME_LIKE.test(label) && (label.includes(' ') || uses.get(label)?.length !== 1))

  return cues.map((cue, index) => {
    const found = labels[index]
    if (!found || !isSpeaker(found.label)) return cue
    return { ...cue, speaker: found.label, text: cue.text.slice(found.length).trim() }
  })
}
