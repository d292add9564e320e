// Reads what a provider sends, a whole resource or a PATCH, as one list of changes (RFC 7644, section 3.5.2).
import { isRecord, Refusal } from '@throughline/events'

export interface Change {
  op: 'add' | 'replace' | 'remove'
  /** In lower case, without its schema, and without any filter in brackets. */
  path: string
  /** The value that such a filter compares with. */
  where: string | undefined
  value: unknown
}

export const invalid = (code: string, message: string): Refusal => new Refusal(400, message, { code })

/** Attribute names have no letter case. */
export const attribute = (object: unknown, name: string): unknown =>
  isRecord(object) ? Object.entries(object).find(([key]) => key.toLowerCase() === name)?.[1] : undefined

const CORE_SCHEMA = /^urn:ietf:params:scim:schemas:core:2\.0:(?:user|group):/i

function pathOf(typed: string): Pick<Change, 'path' | 'where'> {
  const [, before = typed, filter, after = ''] = /^([^[]*)\[(.*)\]([^\]]*)$/s.exec(typed) ?? []
  const where = filter === undefined ? undefined : /^\s*\w+\s+eq\s+"?([^"]*)"?$/i.exec(filter.trim())?.[1]
  if (filter !== undefined && where === undefined)
    throw invalid('invalidPath', 'A filter in a path must be one comparison with eq')
  return { path: (before + after).trim().replace(CORE_SCHEMA, '').toLowerCase(), where }
}

function changesAt(op: Change['op'], typed: string, value: unknown): Change[] {
  const place = pathOf(typed)
  return place.path === 'name' && isRecord(value)
    ? Object.entries(value).map(([name, inner]) => ({ op, ...pathOf(`name.${name}`), value: inner }))
    : [{ op, ...place, value }]
}

export function changesInResource(body: unknown, op: Change['op'] = 'replace'): Change[] {
  if (!isRecord(body))
    throw invalid(
      'invalidSyntax',
      'A resource, or the value of an operation without a path, must be a JSON object',
    )
  return Object.entries(body).flatMap(([name, value]) => changesAt(op, name, value))
}

export function changesInPatch(body: unknown): Change[] {
  const operations = attribute(body, 'operations')
  if (!Array.isArray(operations)) throw invalid('invalidSyntax', 'Operations must be a list')
  return operations.flatMap((operation: unknown) => {
    const [typed, path, value] = ['op', 'path', 'value'].map((name) => attribute(operation, name))
    const op = (['add', 'replace', 'remove'] as const).find(
      (each) => typeof typed === 'string' && each === typed.toLowerCase(),
    )
    if (!op) throw invalid('invalidSyntax', 'op must be add, replace or remove')
    if (typeof path === 'string' && path !== '') return changesAt(op, path, value)
    if (op === 'remove') throw invalid('noTarget', 'remove needs a path')
    return changesInResource(value, op)
  })
}

const MOST_CHARACTERS = 256

/** Undefined when the attribute is removed, null or empty. */
export function textIn({ op, path, value }: Change): string | undefined {
  if (op === 'remove' || value === null || value === undefined) return undefined
  if (typeof value !== 'string' || value.length > MOST_CHARACTERS)
    throw invalid('invalidValue', `${path} must be text of up to ${MOST_CHARACTERS} characters`)
  return value.trim().toWellFormed() || undefined
}

/** The comparisons of a filter, all of which must hold. Providers send only eq, joined by and. */
export function comparisonsIn(filter: string): [path: string, value: string][] {
  const COMPARISON =
    /\s*(?:members\[value eq ("[^"]*")\]|([\w.:]+(?:\[[^\]]*\][\w.]*)?)\s+eq\s+("(?:[^"\\]|\\.)*"|[^\s"]+))(?:\s+and\s(?=.)|\s*$)/giy
  const found = [...filter.matchAll(COMPARISON)]
  try {
    if (found.length > 0 && found.reduce((sum, [text]) => sum + text.length, 0) === filter.length)
      return found.map(([, member, path = 'members', value = member ?? '']) => [
        pathOf(path).path,
        value.startsWith('"') ? String(JSON.parse(value)) : value,
      ])
  } catch {
    // Refused below, like any other filter that cannot be read.
  }
  throw invalid('invalidFilter', 'A filter must be comparisons with eq, joined by and')
}
