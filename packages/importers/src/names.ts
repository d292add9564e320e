const wordsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/))

const PARTICLES = wordsIn(
  'al bin bint binti da das de del della den der di do dos du e el la le op ten ter van von y zu',
)

/** Words that stand before a colon or in brackets in speech, in a document's heading or in a caption of a sound. */
const NOT_NAMES = wordsIn(`
  the this that these those there here it its is was are were be been have has had i we you they she our your their
  what why how when where which who because but and or if of for with about at in on not no yes yeah okay ok well like
  said says say asked thought think mean means just also then now again first second third last next one two three
  honestly basically actually seriously finally anyway overall look listen please thanks thank hello hi welcome morning afternoon sure sorry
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

/** What people type into a name field in place of a name. */
const FILLERS = wordsIn(`
  test tester testing asdf qwerty abc xyz foo bar blah anon anonymous nobody someone me myself name user
  nope nah nothing none private secret skip pass idk x xx xxx maybe true false`)
const REFUSAL =
  /\b(?:rather not|prefer not|prefer to|no thank|not (?:telling|saying)|(?:do not|don['’]?t) (?:want|wish)|none of your|(?:stay|remain) anonymous)/i

/** One ordinary word does not rule a name out, since "No" and "Link" are surnames. */
export const isNonName = (value: string): boolean =>
  REFUSAL.test(value) ||
  (value.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).every(
    (word) => FILLERS.has(word) || NOT_NAMES.has(word),
  )

const MOST_LIST_LENGTH = 500
const JOB =
  /\b(?:manager|director|engineer|designer|developer|analyst|researcher|nurse|teacher|owner|lead|officer|admin|consultant|accountant|senior|team|unknown|redacted)\b/i

/** The names in "Ann Lee (nurse), Bo Lund and Cy". After a full name and a comma, one word is a job. */
export function namesIn(list: string): string[] {
  return list
    .slice(0, MOST_LIST_LENGTH)
    .replaceAll(/\([^()]*\)|<[^<>]*>/g, '')
    .split(/;| and | & /)
    .flatMap((entry) => {
      const [first = '', ...rest] = (entry.split(/ [-–—|/@] /, 1)[0] ?? '')
        .split(',')
        .map((part) => part.trim())
      if (isOneWord(first)) return [first, ...rest]
      return [first, ...rest.filter((part) => !isOneWord(part))]
    })
    .filter((name) => looksLikeName(name) && !isNonName(name) && !/\d/.test(name) && !JOB.test(name))
}
