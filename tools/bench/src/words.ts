export interface Words {
  below(bound: number): number
  sentence(words: number): string
  name(): string
}

/** Invented words and names that follow from a seed. With `draws`, the same vocabulary gives other sentences and names. */
export function wordsFrom(seed: number, draws?: number): Words {
  let state = seed >>> 0
  const below = (bound: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return Math.floor((state / 2 ** 32) * bound)
  }
  const syllables = (count: number): string =>
    Array.from({ length: count }, () => 'bdfgklmnprstv'.charAt(below(13)) + 'aeiou'.charAt(below(5))).join('')
  const vocabulary = Array.from({ length: 5000 }, () => syllables(1 + below(3)))
  state = draws ?? state
  return {
    below,
    // Common words are far commoner than rare ones, as in speech.
    sentence: (words) =>
      Array.from({ length: words }, () => vocabulary[below(1 + below(1 + below(5000)))]).join(' '),
    name: () => `Z${syllables(3)} Q${syllables(3)}`,
  }
}
