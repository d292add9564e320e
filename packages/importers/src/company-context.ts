import { FileFault, type InputFile, textOf } from './file.ts'

const HEADING = /^#{1,6} +(product|audience|principles) *(?:: *)?$/im

/** JSON, in which a list is lines; or text under the headings Product, Audience and Principles. */
export function readCompanyContext(file: InputFile): unknown {
  const text = textOf(file).trim()
  if (/\.json$/i.test(file.name) || text.startsWith('{')) {
    try {
      return JSON.parse(text, (key, value: unknown) =>
        key !== '' && Array.isArray(value) && value.every((line) => typeof line === 'string')
          ? value.join('\n')
          : value,
      )
    } catch (error) {
      throw new FileFault(
        file.name,
        `the file is not valid JSON (${error instanceof Error ? error.message : ''}).`,
      )
    }
  }
  // What stands before the first of those headings, a title aside, describes the product.
  const [opening = '', ...sections] = text.split(HEADING)
  const parts = ['product', opening.replace(/^# .*/, ''), ...sections]
  const context: Record<string, string> = {}
  for (let index = 0; index < parts.length; index += 2) {
    const [name = '', body = ''] = [parts[index]?.toLowerCase(), parts[index + 1]?.trim()]
    if (body !== '') context[name] = name in context ? `${context[name]}\n\n${body}` : body
  }
  return context
}
