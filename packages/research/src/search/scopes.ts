import { divided, indexWord } from '../words.ts'

export const SEARCH_KINDS = ['report', 'recommendation', 'evidence'] as const
export type SearchKind = (typeof SEARCH_KINDS)[number]

// A text's scope is a few words in a column of the search index, so the index itself can narrow a search.
// Each ends in a digit, which the stemmer leaves alone.
export const titleScope = (workspaceId: string): string => `${indexWord('t', workspaceId)}0`
export const isTitleScope = (scope: string): boolean => scope.startsWith('t')
export const studyScope = (researchId: string): string => `${indexWord('r', researchId)}0`
export const kindScope = (kind: SearchKind): string => `${kind}0`

export const searchScope = (researchId: string, kind: SearchKind): string =>
  `${studyScope(researchId)} ${kindScope(kind)}`

/** A full-text query for all of the words that someone typed. Nothing that they typed is read as syntax. */
export function allWordsOf(
  query: string,
  scope: string | undefined,
  suffix: '' | '*' = '',
): string | undefined {
  const words = [...new Set(query.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu))]
  if (words.length === 0) return undefined
  return `${scope ? `scope: ${scope} AND ` : ''}scrubbed: (${words.map((word) => `"${divided(word)}"${suffix}`).join(' ')})`
}
