import { foldedWords } from '../words.ts'
import { isInDictionary } from './ordinary-words.ts'

const TOOLS =
  /^(?:qualtrics|typeform|surveymonkey|taguette|dovetail|condens|webex|descript|google|microsoft|onboarding|checkout|signup|login)$/

/**
 * A file is often named after someone whom nothing else names, as in "Interview with Priya Nair.txt". So a word of
 * its name that is neither English nor `known` is hidden: one with a capital or, if `anyCase`, any at all.
 */
export function withoutUnknownNames(file: string, known: ReadonlySet<string>, anyCase: boolean): string {
  return file.replaceAll(/\p{Lu}?\p{Ll}{2,}(?=.*\.)/gu, (word) => {
    const folded = foldedWords(word).join('')
    const suspect = /^\p{Lu}/u.test(word) || (anyCase && word.length > 3)
    return suspect && !known.has(folded) && !isInDictionary(folded) && !TOOLS.test(folded) ? '[name]' : word
  })
}
