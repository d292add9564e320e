import type { Cue } from './turns.ts'

const QUESTION = /^(?:Q|Question) ?\d{0,3}$/i
const ANSWER = /^Answer ?\d{0,3}$/i
const ASKER = /^(?:I|M|Int|Mod)$/i
const ANSWERER = /^(?:[PR]|Participant|Respondent|Interviewee) ?\d{0,3}$/i
const OTHER_INITIALS = /^(?![APR]$)\p{Lu}{1,3}$/u

/** `Q`, `I` or `M` is the interviewer only where the other labels are not letters of a series or initials. */
function askersIn(cues: readonly Cue[]): string[] {
  const speakers = [...new Set(cues.flatMap(({ speaker }) => speaker ?? []))]
  const { asking = [], others = [] } = Object.groupBy(speakers, (speaker) =>
    QUESTION.test(speaker) || ASKER.test(speaker) ? 'asking' : 'others',
  )
  if (others.length === 0) return []
  if (asking.every((speaker) => QUESTION.test(speaker)))
    return others.some((speaker) => OTHER_INITIALS.test(speaker)) ? [] : asking
  if (asking.length > 1 || !others.every((speaker) => ANSWERER.test(speaker))) return []
  // Mary and Paul are M and P too, so M must be the one who asks.
  const questions = cues.filter(({ speaker, text }) => speaker !== null && text.includes('?'))
  const asked = questions.filter(({ speaker }) => speaker === asking[0]).length
  return asking[0] === 'M' && asked * 2 < questions.length ? [] : asking
}

/** Spells out the label of whoever asks, so that their words are not taken for a participant's. */
export function withInterviewer(cues: readonly Cue[]): readonly Cue[] {
  const askers = new Set<string | null>(askersIn(cues))
  if (askers.size === 0) return cues
  return cues.map((cue) => {
    if (askers.has(cue.speaker)) return { ...cue, speaker: 'Interviewer' }
    return ANSWER.test(cue.speaker ?? '') ? { ...cue, speaker: 'Respondent' } : cue
  })
}
