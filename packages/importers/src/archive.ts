import { FileFault, type InputFile, requireSize } from './file.ts'

const MOST_UNPACKED_BYTES = 40 * 1024 * 1024
const MOST_PARTS = 5000
/** Deflate grows about a thousandfold at most, so one step overshoots the limit by 8 MB at most. */
const STEP_BYTES = 8 * 1024

/** The XML parts of a Word or Excel file, by path. */
export type Parts = Record<string, Uint8Array>

/** Counts the bytes as they come out, since the sizes that an archive declares may be false. Pictures stay packed. */
async function xmlParts(file: InputFile): Promise<Parts> {
  const { Unzip, UnzipInflate } = await import('fflate')
  const parts: Parts = {}
  let [size, count] = [0, 0]
  const archive = new Unzip((entry) => {
    if (++count > MOST_PARTS) throw new FileFault(file.name, `the file has more than ${MOST_PARTS} parts.`)
    if (!/\.(?:xml|rels)$/i.test(entry.name)) return
    const chunks: Uint8Array[] = []
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error
      size += chunk.length
      if (size > MOST_UNPACKED_BYTES) {
        throw new FileFault(
          file.name,
          `the file unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 1024 / 1024} MB. Split it into several.`,
        )
      }
      chunks.push(chunk)
      if (isLast) parts[entry.name] = Buffer.concat(chunks)
    }
    entry.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < file.bytes.length; at += STEP_BYTES) {
    archive.push(file.bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= file.bytes.length)
  }
  return parts
}

/** Hands `read` an archive packed afresh from the measured parts, so that it can unpack nothing else. */
export async function readArchive<Result>(
  file: InputFile,
  kind: 'a Word document (.docx)' | 'an Excel workbook (.xlsx)',
  read: (archive: Buffer, parts: Parts) => Promise<Result>,
): Promise<Result> {
  requireSize(file.name, file.bytes.length)
  const { zipSync } = await import('fflate')
  try {
    const parts = await xmlParts(file)
    return await read(Buffer.from(zipSync(parts, { level: 0 })), parts)
  } catch (error) {
    if (error instanceof FileFault) throw error
    throw new FileFault(
      file.name,
      `the file is damaged, locked with a password or not ${kind}. Open it and save it again.`,
    )
  }
}
