import { hash } from 'node:crypto'
import { crc32 } from 'node:zlib'
import { Type } from '@sinclair/typebox'
import { Choice, Count, Strict } from '@throughline/events'
import { cleaned, FILE_PARTS, type InputFile, partByName } from '@throughline/importers'
import { html } from 'hono/html'
import type { Upload } from '../../context.ts'
import { hidden } from '../../forms/controls.ts'
import { filesIn, MOST_FILES, MOST_UPLOAD_BYTES } from '../../forms/files.ts'
import { structuredIn } from '../../forms/structured.ts'
import { typedIn, valuesOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'

// Nothing is stored before it is confirmed, so a preview carries its files in its own form. Any node can then finish it.

const ColumnChoice = Strict({
  file: Type.String(),
  index: Count,
  use: Choice(['answer', 'name', 'ignored']),
})
const Speaker = { file: Type.String(), label: Type.String() }
const ModeratorChoice = Strict({ ...Speaker, moderator: Type.Boolean() })

type Chosen = Pick<Upload, 'name' | 'bytes' | 'part' | 'guessed'>

/** These come first in the form, so that it cannot be sent before they have arrived. */
export function* carrying(files: readonly InputFile[]): Generator<Html> {
  for (const { name, bytes } of files)
    yield html`${hidden('name', name)}${hidden('content', Buffer.from(bytes).toString('base64'))}`
}

function carriedIn(form: unknown): Chosen[] {
  const [contents, parts] = [valuesOf(form, 'content'), valuesOf(form, 'part')]
  return valuesOf(form, 'name').map((name, index) => ({
    name,
    bytes: Buffer.from(contents[index] ?? '', 'base64'),
    part: FILE_PARTS.find((part) => part === parts[index]) ?? 'unused',
  }))
}

/** A mended file takes the place of its namesake. Two that arrive together under one name are two files. */
function withFresh(carried: readonly Chosen[], fresh: readonly InputFile[]): Chosen[] {
  const files = new Map(carried.map((file) => [file.name, file]))
  const arrived = new Set<string>()
  for (const file of fresh) {
    const given = cleaned(file.name).replaceAll(/\s+/g, ' ')
    let name = given
    for (let copy = 2; arrived.has(name); copy++) name = given.replace(/(?=\.[^.]*$)|$/, ` (${copy})`)
    arrived.add(name)
    const part = files.get(name)?.part
    files.set(name, { name, bytes: file.bytes, part: part ?? partByName(name), guessed: !part })
  }
  return [...files.values()]
}

function withCorrections(form: unknown, files: readonly Chosen[], replaced: readonly string[]): Upload[] {
  const byFile = <Each extends { file: string }>(all: Each[]): Map<string, Each[]> =>
    Map.groupBy(all, ({ file }) => file)
  const columns = byFile(
    structuredIn(form, 'column', ColumnChoice).filter(({ file }) => !replaced.includes(file)),
  )
  const names = valuesOf(form, 'speakerName').map((name) => cleaned(name).trim().slice(0, 500) || undefined)
  const named = structuredIn(form, 'speaker', Strict(Speaker)).map((speaker, index) => ({
    ...speaker,
    name: names[index],
  }))
  const corrections = byFile([...named, ...structuredIn(form, 'moderator', ModeratorChoice)])
  return files.map((file) => {
    const speakers = new Map<string, { name?: string; moderator?: boolean }>()
    for (const { file: _, label, ...correction } of corrections.get(file.name) ?? [])
      speakers.set(label, { ...speakers.get(label), ...correction })
    return {
      ...file,
      speakers,
      columns: new Map(columns.get(file.name)?.map(({ index, use }) => [index, use])),
    }
  })
}

export interface Uploads {
  files: Upload[]
  /** The names of carried files that new ones have replaced. */
  replaced: string[]
  /** The new files would pass the limit, and are left out. */
  tooMany: boolean
}

export function uploadsIn(form: unknown): Uploads {
  const fits = (files: readonly InputFile[]): boolean =>
    files.length <= MOST_FILES &&
    files.reduce((size, { bytes }) => size + bytes.length, 0) <= MOST_UPLOAD_BYTES
  const [carried, fresh] = [carriedIn(form), filesIn(form, 'files')]
  const all = fresh.length <= MOST_FILES ? withFresh(carried, fresh) : undefined
  if (!all || !fits(all))
    return { files: withCorrections(form, fits(carried) ? carried : [], []), replaced: [], tooMany: true }
  const replaced = carried.filter((file) => !all.includes(file)).map(({ name }) => name)
  return { files: withCorrections(form, all, replaced), replaced, tooMany: false }
}

/** Stands for all that decides how the files are read, so that nothing is imported that was not previewed. */
export const readingOf = (form: unknown, files: readonly Upload[]): string =>
  hash(
    'sha256',
    JSON.stringify([
      typedIn(form, 'label'),
      files.map(({ name, bytes, part, columns }) => [name, crc32(bytes), part, [...columns]]),
    ]),
  )
