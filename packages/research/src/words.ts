export interface Word {
  /** Without case or accents. */
  folded: string
  start: number
  end: number
}

// These scripts do not set names off with spaces, so each character counts as a word.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`
const LETTER = String.raw`[[\p{L}\p{M}]--${UNSPACED}]`
const WORD = new RegExp(String.raw`${UNSPACED}\p{M}*|${LETTER}+|\p{N}+`, 'gv')
const ASCII_WORD = /[A-Za-z]+|\d+/g
const CAPITALISED_PIECE = new RegExp(String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?[${LETTER}--\p{Lu}]+|\p{N}+`, 'gv')
const NOT_ASCII = /[^ -~\s]/

const UNDECOMPOSED: Record<string, string> = {
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
  ς: 'σ',
}

const fold = (word: string): string =>
  word
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\u0300-\u036F]/g, '')
    .replaceAll(/[ßøłđðþæœıς]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .replaceAll(/[^\p{L}\p{M}\p{N}]/gu, '')

function split(text: string, pattern: RegExp): Word[] {
  const words: Word[] = []
  for (const { 0: word, index: start } of text.matchAll(pattern)) {
    const folded = NOT_ASCII.test(word) ? fold(word) : word.toLowerCase()
    if (folded !== '') words.push({ folded, start, end: start + word.length })
  }
  return words
}

export const wordsIn = (text: string): Word[] => split(text, NOT_ASCII.test(text) ? WORD : ASCII_WORD)

/** The words of text such as "InterviewAnnaLee", where capitals stand in for spaces. None for other text. */
export const runTogetherWordsIn = (text: string): Word[] =>
  /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(text) ? split(text, CAPITALISED_PIECE) : []

export const foldedWords = (text: string): string[] => wordsIn(text).map(({ folded }) => folded)

export const DIVIDER = '\u200B'
const UNSPACED_CHARACTER = new RegExp(String.raw`${UNSPACED}\p{M}*`, 'gv')

/** Sets each character of an unspaced script apart, invisibly, so that a full-text index takes it for a word. */
export const divided = (text: string): string => text.replaceAll(UNSPACED_CHARACTER, `${DIVIDER}$&${DIVIDER}`)

/** An id as a single word of a full-text index. */
export const indexWord = (prefix: string, id: string): string => prefix + id.replaceAll('-', '')
