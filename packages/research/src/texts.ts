import { column, type Db, type Projection, sql } from '@throughline/event-log'
import { lexiconOf } from './scrubbing/lexicon.ts'
import { distinctWords, readingsOf, scrub } from './scrubbing/scrub.ts'
import { isTitleScope } from './search/scopes.ts'
import { divided, indexWord } from './words.ts'

// Every text that an agent can reach is a row here. `raw` is kept, where it differs, for researchers' own pages and to
// scrub again when the roster changes. `research_mentions` finds the texts that such a change touches.
// `divided` is the scrubbed text as the search index needs it, where that differs.
const SCHEMA = `
  CREATE TABLE research_texts (
    id INTEGER PRIMARY KEY, workspace_id TEXT NOT NULL, research_id TEXT, scope TEXT, scrubbed TEXT NOT NULL, raw TEXT,
    divided TEXT
  ) STRICT;
  CREATE VIEW research_searchable AS SELECT id, scope, coalesce(divided, scrubbed) AS scrubbed FROM research_texts;
  CREATE VIRTUAL TABLE research_mentions USING fts5 (words, content = '', detail = none, columnsize = 0, tokenize = ascii);
  CREATE VIRTUAL TABLE research_search USING fts5 (
    scope, scrubbed, content = research_searchable, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2');
  CREATE VIRTUAL TABLE research_titles USING fts5 (
    scope, scrubbed, content = '', columnsize = 0, prefix = '1 2 3', tokenize = 'porter unicode61 remove_diacritics 2');
  INSERT INTO research_titles (research_titles, rank) VALUES ('secure-delete', 1);
  INSERT INTO research_mentions (research_mentions, rank) VALUES ('secure-delete', 1);
  INSERT INTO research_search (research_search, rank) VALUES ('secure-delete', 1)`

export const texts: Projection = {
  name: 'texts',
  version: 1,
  schema: SCHEMA,
  on: {
    'payloads.erased'(db, { data }) {
      for (const position of data.positions) removeTextsOf(db, position)
    },
  },
}

export const MOST_ROWS_PER_EVENT = 1024

/** Rows are numbered after the event that brought them, so that a rebuild numbers them alike. */
export const rowId = (position: number, index: number): number => position * MOST_ROWS_PER_EVENT + index

export const positionOf = (id: number): number => Math.floor(id / MOST_ROWS_PER_EVENT)

interface Owner {
  workspaceId: string
  researchId: string | null
}

interface StoredText extends Owner {
  id: number
  scope: string | null
  scrubbed: string
  raw: string
}

const COLUMNS =
  'id, workspace_id AS workspaceId, research_id AS researchId, scope, scrubbed, coalesce(raw, scrubbed) AS raw'
const selectText = sql<StoredText>(`SELECT ${COLUMNS} FROM research_texts WHERE id = ?`)
const selectRange = sql<StoredText>(`SELECT ${COLUMNS} FROM research_texts WHERE id >= ? AND id < ?`)
const insertText = sql('INSERT INTO research_texts VALUES (?, ?, ?, NULL, ?, ?, ?)')
const updateText = sql('UPDATE research_texts SET scrubbed = ?, raw = ?, divided = ? WHERE id = ?')
const updateScope = sql('UPDATE research_texts SET scope = ? WHERE id = ?')
const deleteText = sql('DELETE FROM research_texts WHERE id = ?')
const insertMentions = sql('INSERT INTO research_mentions (rowid, words) VALUES (?, ?)')
const deleteMentions = sql(
  "INSERT INTO research_mentions (research_mentions, rowid, words) VALUES ('delete', ?, ?)",
)
const selectMentioning = column<number>('SELECT rowid FROM research_mentions WHERE research_mentions MATCH ?')

const searchIndex = (table: string) => ({
  insert: sql(`INSERT INTO ${table} (rowid, scope, scrubbed) VALUES (?, ?, ?)`),
  remove: sql(`INSERT INTO ${table} (${table}, rowid, scope, scrubbed) VALUES ('delete', ?, ?, ?)`),
})
const [TITLES, CONTENTS] = [searchIndex('research_titles'), searchIndex('research_search')]

// Titles are found by the beginnings of words, which is slow among all the words of every report.
function reindex(db: Db, change: 'insert' | 'remove', { id, scope, scrubbed }: StoredText): void {
  if (scope !== null) (isTitleScope(scope) ? TITLES : CONTENTS)[change].run(db, id, scope, divided(scrubbed))
}

const inWorkspace = (workspaceId: string): string => indexWord('0w', workspaceId)
const inStudy = ({ workspaceId, researchId }: Owner): string => indexWord('0r', researchId ?? workspaceId)
const mentions = (owner: Owner, words: readonly string[]): string =>
  `${inWorkspace(owner.workspaceId)} ${inStudy(owner)} ${words.join(' ')}`

function formsOf(raw: string, scrubbed: string): (string | null)[] {
  return [scrubbed, ...[raw, divided(scrubbed)].map((form) => (form === scrubbed ? null : form))]
}

export function addText(db: Db, id: number, owner: Owner, raw = ''): number {
  const readings = readingsOf(raw)
  const scrubbed = scrub(raw, lexiconOf(db, owner.workspaceId, owner.researchId), readings)
  insertText.run(db, id, owner.workspaceId, owner.researchId, ...formsOf(raw, scrubbed))
  insertMentions.run(db, id, mentions(owner, distinctWords(readings)))
  return id
}

/** Puts a text into the search index under a scope, or with null takes it out. */
export function setSearchScope(db: Db, id: number, scope: string | null): void {
  const text = selectText.get(db, id)
  if (!text || text.scope === scope) return
  reindex(db, 'remove', text)
  reindex(db, 'insert', { ...text, scope })
  updateScope.run(db, scope, id)
}

function rewrite(db: Db, text: StoredText, raw: string): void {
  const scrubbed = scrub(raw, lexiconOf(db, text.workspaceId, text.researchId))
  if (scrubbed === text.scrubbed && raw === text.raw) return
  updateText.run(db, ...formsOf(raw, scrubbed), text.id)
  if (scrubbed === text.scrubbed) return
  reindex(db, 'remove', text)
  reindex(db, 'insert', { ...text, scrubbed })
}

const mentionsIn = (text: StoredText, raw = text.raw): string =>
  mentions(text, distinctWords(readingsOf(raw)))

/** Gives a text other words, if it is still there. */
export function replaceText(db: Db, id: number, raw = ''): void {
  const text = selectText.get(db, id)
  if (!text || text.raw === raw) return
  deleteMentions.run(db, id, mentionsIn(text))
  insertMentions.run(db, id, mentionsIn(text, raw))
  rewrite(db, text, raw)
}

function removeText(db: Db, text: StoredText): void {
  reindex(db, 'remove', text)
  deleteMentions.run(db, text.id, mentionsIn(text))
  deleteText.run(db, text.id)
}

export function removeTextsOf(db: Db, position: number): void {
  for (const text of selectRange.all(db, rowId(position, 0), rowId(position + 1, 0))) removeText(db, text)
}

/** The texts that hold a phrase's words: in one study and the company context or, with no study, anywhere. */
export function textsMentioning(db: Db, { workspaceId, researchId }: Owner, phrase: string): number[] {
  const where =
    researchId === null
      ? inWorkspace(workspaceId)
      : `(${inStudy({ workspaceId, researchId })} OR ${inStudy({ workspaceId, researchId: null })})`
  return selectMentioning.all(db, [...phrase.split(' ').map((word) => `"${word}"`), where].join(' AND '))
}

export function scrubAgain(db: Db, ids: Iterable<number>): void {
  for (const id of ids) {
    const text = selectText.get(db, id)
    if (text) rewrite(db, text, text.raw)
  }
}

const selectScrubbed = column<string>('SELECT scrubbed FROM research_texts WHERE id = ?')

export const scrubbedText = (db: Db, id: number): string => selectScrubbed.get(db, id) ?? ''

export const rawText = (db: Db, id: number): string => selectText.get(db, id)?.raw ?? ''
