import { isRecord } from '@throughline/events'
import { cleaned } from '@throughline/importers'

/** A form's or a query's values under one name. */
export function valuesOf(form: unknown, name: string): string[] {
  return [isRecord(form) ? form[name] : []].flat().filter((value) => typeof value === 'string')
}

export const valueOf = (form: unknown, name: string): string => valuesOf(form, name)[0] ?? ''

/** What a person typed, cleaned as a file's text is. Undefined when they left it empty. */
export const typedIn = (form: unknown, name: string): string | undefined =>
  cleaned(valueOf(form, name)).trim() || undefined

export const chosenIn = <Word extends string>(
  form: unknown,
  name: string,
  words: readonly Word[],
): Word | undefined => words.find((word) => word === valueOf(form, name))

export const numberIn = (form: unknown, name: string): number | undefined =>
  /^\d{1,9}$/.test(valueOf(form, name)) ? Number(valueOf(form, name)) : undefined
