import { headerWords, subjectOf } from '../tables/fields.ts'
import type { Column } from './columns.ts'
import type { Respondent } from './respondents.ts'

export const titled = (columns: readonly Column[], subject: RegExp): Column | undefined =>
  columns.find(({ header }) => subject.test(subjectOf(header)))

/** The title of the column that says where a highlight was made. */
export const ORIGIN = /^(?:document|note|source|file|interview)(?:name|title)?$/

const isQuestion = ({ header, titles }: Column): boolean =>
  header.includes('?') || /^Q\d/.test(titles[0] ?? '')
const isFromSurveyTool = (columns: readonly Column[]): boolean =>
  titled(columns, /^(?:timestamp|respon(?:se|dent)id|networkid|startdate|completiontime|submitdate)$/) !==
  undefined

/** The columns of a highlights export. Its rows become evidence unreviewed, so any sign of a survey rules it out. */
export function highlightColumnsOf(
  columns: readonly Column[],
): { content: Column; tags?: Column } | undefined {
  const answers = columns.filter(({ role }) => role === 'answer')
  const plain = titled(answers, /^(?:highlights?|quot(?:e|ation)s?|excerpts?|segment)(?:text|content|copy)?$/)
  const content = plain ?? titled(answers, /^content$/) ?? titled(answers, /^text$/)
  const tags = titled(columns, plain ? /^(?:tags?|codes?|themes?|labels?)$/ : /^tags?$/)
  if (!content || columns.some(isQuestion)) return undefined
  if (!tags) {
    // Among other answers, "Quote" is a column of notes and "Highlights" a question.
    const isPlain = plain && (answers.length === 1 || /^highlight(?!s)/.test(subjectOf(plain.header)))
    return isPlain && !isFromSurveyTool(columns) ? { content } : undefined
  }
  // A timestamp beside a highlight is its place in a recording.
  const others = content.header.toLowerCase().startsWith('highlight')
    ? columns.filter(({ header }) => subjectOf(header) !== 'timestamp')
    : columns
  return isFromSurveyTool(others) ? undefined : { content, tags }
}

/** The columns of notes in a researcher's own table. A survey with a "Notes" column has none. */
export function noteColumnsOf(columns: readonly Column[], respondents: readonly Respondent[]): Column[] {
  const headed = (words: RegExp): Column[] =>
    columns.filter(
      (column) => column.role === 'answer' && !isQuestion(column) && words.test(headerWords(column.header)),
    )
  if (headed(/^(?:\w+ )?(?:notes?|observations?)\b/).length === 0) return []
  const labels = respondents.map(({ label }) => label).filter(Boolean)
  const peopleRecur = labels.length > 0 && new Set(labels).size * 2 <= labels.length
  if (!peopleRecur && (isFromSurveyTool(columns) || columns.some(isQuestion))) return []
  return headed(
    /\b(?:notes?|observations?|quotes?|comments?|feedback|verbatims?|insights?|issues?|pain points?)\b/,
  )
}
