import { listed, located } from '../file.ts'
import { isOneWord, looksLikeName } from '../names.ts'
import type { ColumnCorrections, Passage, Source } from '../source.ts'
import { fieldOf, headerWords, subjectOf } from '../tables/fields.ts'
import type { Layout } from './layout.ts'

const PROMPT = /^(?:interview|research|discussion)?(?:question|topic|theme|task|prompt|area|scenario)s?$/
const CODE = /^(?:[PRU]|participant|respondent|interviewee|user|tester)[ #-]{0,2}\d{1,3}\b/i
/** Words that head a column of a table and are in nobody's name. */
const COLUMN_WORD =
  /\b(?:answer|response|reply|question|comment|feedback|observation|quote|highlight|finding|insight|evidence|detail|description|recommendation|suggestion|solution|score|rating|rate|count|total|average|number|frequency|severity|priority|impact|status|type|category|section|theme|code|id|owner|success|outcome|level|goal|need|pain|pro|con|positive|negative|sentiment|follow|probe|option|version|design|group|team|user|customer|feature|text|timestamp|start|end|age|gender|job)s?\b/

/** A grid of notes, with a row for each question and a column for each person. */
export function gridIn(
  file: string,
  place: string,
  { headings, rows, warnings }: Layout,
  corrections: ColumnCorrections,
): Source | undefined {
  const headers = headings.map(({ header }) => header)
  const prompt = subjectOf(headers[0] ?? '')
  const isPrompted = PROMPT.test(prompt)
  const isLabelled = isPrompted || headings[0]?.titles.length === 0
  function isPerson(header: string, index: number): boolean {
    if (index > 0 && isLabelled && corrections.has(index)) return corrections.get(index) === 'answer'
    if (index === 0 || !isLabelled || header.includes('?')) return false
    if (CODE.test(header)) return true
    if (!isPrompted || /\d/.test(header) || fieldOf(header) || COLUMN_WORD.test(headerWords(header)))
      return false
    // Products are compared by topic as people are, but are not asked questions.
    return (
      looksLikeName(header) &&
      (!isOneWord(header) || prompt.includes('question')) &&
      rows.some(({ cells }) => /\p{L}/u.test(cells[index] ?? ''))
    )
  }
  const speakers = headers.map((header, index) => (isPerson(header, index) ? header : undefined))
  const names = speakers.filter((speaker) => speaker !== undefined)
  if (names.length < 2 || names.length * 2 < headers.length) return undefined

  const passages = rows.flatMap(({ line, cells }) =>
    cells.flatMap((text, index): Passage[] => {
      const speaker = speakers[index]
      return text && speaker ? [{ speaker, text, times: [], row: line, column: index + 1 }] : []
    }),
  )
  if (passages.length === 0) return undefined
  const unread = headers.filter((_, index) => !speakers[index])
  const notice = `these columns were read as one person each: ${listed(names)}. These were not read: ${listed(unread)}.`
  return {
    file,
    format: 'notes',
    unit: 'responses',
    count: passages.length,
    passages,
    people: [...new Set(names)].map((name) => ({ name })),
    // A header is shown as it stands, so one that is a name gives way to the column's number.
    columns: headers.map((header, index) =>
      speakers[index] ? { header: `Column ${index + 1}`, use: 'answer' } : { header, use: 'ignored' },
    ),
    warnings: [...warnings, located(place, notice)],
  }
}
