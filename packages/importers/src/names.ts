const wordsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/))

const PARTICLES = wordsIn(
  'al bin bint binti da das de del della den der di do dos du e el la le op ten ter van von y zu',
)

/** Words that stand before a colon or in brackets in speech, in a document's heading or in a caption of a sound. */
const NOT_NAMES = wordsIn(`
  the this that these those there here it its is was are were be been have has had i we you they she our your their
  what why how when where which who because but and or if of for with about at in on not no yes yeah okay ok well like
  said says say asked thought think mean means just also then now again first second third last next one two three
  honestly basically actually seriously finally anyway overall look listen please thanks hello sorry
  note notes nb ps warning error problem problems issue issues thing things reason reasons example step task tip
  idea point result results summary update edit quote todo action important conclusion context background
  date time duration length location title subject topic project study session interview transcript recording
  attendees participants speakers keywords tags source link url http https email phone
  monday tuesday wednesday thursday friday saturday sunday
  music applause laughter laughs laughing chuckles inaudible unintelligible indistinct unclear crosstalk silence
  noise pause coughs coughing sighs cheering clapping ringing rings typing throat blank_audio foreign overlapping`)

const MOST_WORDS = 6

/** A display name without the pronouns, company or role that follow it. */
const wordsOf = (label: string): string[] =>
  (label.split(/ [-–—|/@] |[([|]/, 1)[0] ?? '').split(/[\s,]+/).filter(Boolean)

/** Capitalised like a name, or in a script without capitals: "Jan de Vries", "Lee, Ann (she/her)", "Speaker 2". */
export function hasNameShape(label: string): boolean {
  const words = wordsOf(label)
  return (
    words.length <= MOST_WORDS &&
    words.some((word) => /[\p{Lu}\p{Lo}]/u.test(word)) &&
    !/[!?。，、！？]|\p{Ll}{4}\.(?: |$)|(?<!\p{Lo})\p{Lo}{13}/u.test(label.replace(/^Prof\./, '')) &&
    words.every(
      (word, index) =>
        /^["“']?(?:\p{Ll}{1,2}['’-]?(?=\p{Lu}))?[\p{Lu}\p{Lo}\p{N}#&]/u.test(word) ||
        (PARTICLES.has(word) && index < words.length - 1),
    )
  )
}

export const isOneWord = (label: string): boolean => wordsOf(label).length === 1

export function hasOrdinaryWord(label: string): boolean {
  // "I" alone is the interviewer, and "You" whoever saved the captions.
  if (label === 'I' || label === 'You') return false
  return wordsOf(label.toLowerCase()).some((word) =>
    NOT_NAMES.has(word.replace(/['’](?:s|m|re|ve|d|ll)$/, '')),
  )
}

export const looksLikeName = (label: string): boolean => hasNameShape(label) && !hasOrdinaryWord(label)
