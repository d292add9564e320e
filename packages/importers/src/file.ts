import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

export interface InputFile {
  /** As the user knows it. It appears in messages. */
  name: string
  bytes: Uint8Array
}

/** A file that cannot be imported. The message names the file, the place and the cause. */
export class FileFault extends Error {
  override name = 'FileFault'

  constructor(file: string, cause: string, line?: number) {
    super(located(file, cause, line))
  }
}

export const located = (file: string, what: string, line?: number): string =>
  `${file}${line === undefined ? '' : `, line ${line}`}: ${what}`

const MOST_FILE_BYTES = 20 * 1024 * 1024

export function requireSize(name: string, size: number, most = MOST_FILE_BYTES): void {
  if (size > most) {
    throw new FileFault(
      name,
      `the file is larger than the limit of ${most / 1024 / 1024} MB. Split it into several.`,
    )
  }
}

// Controls and invisible formatting say nothing, and one inside a name would hide it from scrubbing.
const INVISIBLE = /[^\P{Cc}\t\n\r]|[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/gu

const visible = (text: string): string => text.replaceAll(INVISIBLE, '')

// Node's stripVTControlCharacters takes quadratic time on codes that are never closed.
const COLOUR_CODE = new RegExp(String.raw`\x1B\[[\d;?]{0,40}[A-Za-z]`, 'g')
// So does normalising an endless run of accents, unless it is broken up as UAX #15, section 13, describes.
const RUN_OF_MARKS = /\p{M}{30}(?=\p{M})/gu

/** With `\n` ending each line, plain spaces and composed accents. */
export const cleaned = (text: string): string =>
  visible(
    text
      .replaceAll(COLOUR_CODE, '')
      .replaceAll(/\r\n?|[\v\u2028\u2029]/g, '\n')
      .replaceAll(/[\u00A0\u202F]/g, ' '),
  )
    .replaceAll(RUN_OF_MARKS, '$&\u034F')
    .normalize()

/** The cleaned text of a file in UTF-8, or in UTF-16 with a byte-order mark. */
export function textOf(file: InputFile): string {
  requireSize(file.name, file.bytes.length)
  const text = legacyHookDecode(file.bytes)
  // Valid UTF-8 may hold a replacement character of its own.
  const unreadable = text.search(isUtf8(file.bytes) ? /\0/ : /[\0\uFFFD]/)
  if (unreadable >= 0) {
    throw new FileFault(
      file.name,
      'the file is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in Excel) and try again.',
      text.slice(0, unreadable).split(/\r\n?|\n/).length,
    )
  }
  return cleaned(text)
}

export const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim()

const MOST_LISTED = 10
const MOST_QUOTED_LENGTH = 60

/** Pieces of a file as a message quotes them: the first few, and the start of each. */
export function listed(pieces: readonly string[]): string {
  const quoted = pieces
    .slice(0, MOST_LISTED)
    .map(oneLine)
    .map((piece) => `"${piece.slice(0, MOST_QUOTED_LENGTH)}${piece.length > MOST_QUOTED_LENGTH ? '…' : ''}"`)
  return quoted.join(', ') + (pieces.length > MOST_LISTED ? ` and ${pieces.length - MOST_LISTED} more` : '')
}
