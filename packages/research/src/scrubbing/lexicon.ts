import { column, type Db } from '@throughline/event-log'
import { type Lexicon, scrub } from './scrub.ts'
import type { TermKind } from './terms.ts'

// A space sorts just before "!", so the range holds the word itself and every phrase that it begins.
const selectBeginnings = column<string>(`
  SELECT value FROM json_each(?) WHERE EXISTS (
    SELECT 1 FROM research_terms WHERE workspace_id = ? AND phrase >= value AND phrase < value || '!')`)
const selectKind = column<TermKind>(
  'SELECT kind FROM research_terms WHERE workspace_id = ? AND phrase = ? ORDER BY kind DESC LIMIT 1',
)

const PSEUDONYMS = `
  SELECT DISTINCT (
    SELECT pseudonym FROM research_enrolments e WHERE e.research_id = t.research_id AND e.participant_id = t.participant_id
    ORDER BY e.id DESC LIMIT 1)
  FROM research_terms t WHERE workspace_id = ? AND phrase = ? AND kind = 'name'`
const selectPseudonymsInStudy = column<string>(`${PSEUDONYMS} AND research_id = ? LIMIT 2`)
const selectPseudonyms = column<string>(`${PSEUDONYMS} LIMIT 2`)

/**
 * Every study's people are scrubbed from every text of the workspace. A name becomes a pseudonym only where it
 * points to one person of the text's own study: a namesake in another study is someone else.
 */
export function lexiconOf(db: Db, workspaceId: string, researchId: string | null): Lexicon {
  return {
    beginnings: (words) => new Set(selectBeginnings.all(db, JSON.stringify(words), workspaceId)),
    replacement(phrase) {
      const kind = selectKind.get(db, workspaceId, phrase)
      if (kind !== 'name') return kind && `[${kind}]`
      const [pseudonym, another] =
        researchId === null
          ? selectPseudonyms.all(db, workspaceId, phrase)
          : selectPseudonymsInStudy.all(db, workspaceId, phrase, researchId)
      return pseudonym !== undefined && another === undefined ? pseudonym : '[name]'
    },
  }
}

/** Scrubs text that another module keeps, by the workspace's roster as it now is. */
export const scrubText = (db: Db, workspaceId: string, researchId: string | null, text: string): string =>
  scrub(text, lexiconOf(db, workspaceId, researchId))
