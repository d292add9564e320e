import { type Report, readReport } from '../src/report/read.ts'

/** Reads a report that is given as text. */
export const read = (text: string, name = 'report.md', label?: string): Promise<Report> =>
  readReport({ name, bytes: Buffer.from(text) }, { label })

/** Each recommendation as its text, its finding, its severity and then its quotes. */
export const answersOf = ({ fields }: Report): (string | undefined)[][] =>
  fields
    .filter(({ kind }) => kind === 'recommendation')
    .map((field) => [
      field.text,
      field.finding.map((at) => fields[at]?.text).join(' / '),
      field.severity,
      ...field.quotes.map((at) => fields[at]?.spoken),
    ])

export const recommendations = async (...file: Parameters<typeof read>): Promise<(string | undefined)[][]> =>
  answersOf(await read(...file))
