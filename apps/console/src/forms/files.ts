import multipart from '@fastify/multipart'
import { isRecord, Refusal } from '@throughline/events'
import type { InputFile } from '@throughline/importers'
import type { FastifyInstance } from 'fastify'

export const MOST_FILES = 1000
export const MOST_UPLOAD_BYTES = 50 * 1024 * 1024
// Files that a preview carries come back in base64, and may have as much again beside them.
const MOST_BODY_BYTES = 2.5 * MOST_UPLOAD_BYTES

export const tooMuch = (): Refusal =>
  new Refusal(
    413,
    `One import takes up to ${MOST_FILES.toLocaleString('en')} files and ${MOST_UPLOAD_BYTES / 1024 / 1024} MB`,
    {
      hint: 'Import some now, and add the rest to the study afterwards.',
    },
  )

export async function acceptFiles(app: FastifyInstance): Promise<void> {
  app.addHook('preParsing', async ({ method, headers }) => {
    if (method === 'POST' && !(Number(headers['content-length']) <= MOST_BODY_BYTES)) throw tooMuch()
  })
  await app.register(multipart, {
    attachFieldsToBody: 'keyValues',
    limits: { fileSize: MOST_BODY_BYTES, fieldSize: MOST_BODY_BYTES, parts: 100 * MOST_FILES },
    async onFile(part) {
      Object.assign(part, { value: { name: part.filename, bytes: await part.toBuffer() } })
    },
  })
}

const isFile = (value: unknown): value is InputFile =>
  isRecord(value) && typeof value.name === 'string' && value.name !== '' && value.bytes instanceof Uint8Array

export const filesIn = (form: unknown, name: string): InputFile[] =>
  [isRecord(form) ? form[name] : []].flat().filter(isFile)
