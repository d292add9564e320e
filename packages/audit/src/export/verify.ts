import { createHash, createPublicKey, type KeyObject, verify } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Checkpoint } from '@throughline/event-log'
import { faultIn, Refusal } from '@throughline/events'
import split from 'split2'
import { chainOf, Flaw } from './chain.ts'
import { EVENT_FILES, MANIFEST, Manifest, SIGNATURE } from './manifest.ts'

export type Verdict =
  | { verified: false; error: string; position: number | null }
  | (Pick<Manifest, 'workspaceId' | 'format' | 'count' | 'first' | 'checkpoint'> & {
      verified: true
      erasures: number
      extends: Checkpoint | null
      /** Files in the folder that the signature does not cover. */
      unsigned: string[]
    })

function keyIn(pem: string): KeyObject {
  try {
    const key = createPublicKey(pem)
    if (key.asymmetricKeyType === 'ed25519') return key
  } catch {
    // Refused below, like a key of another kind.
  }
  throw new Refusal(400, 'The key is not an Ed25519 public key in PEM', {
    hint: 'Ask the operator for the output of "throughline audit key".',
  })
}

async function manifestIn(folder: string, key: KeyObject): Promise<Manifest> {
  const missing = [MANIFEST, SIGNATURE].find((name) => !existsSync(join(folder, name)))
  if (missing) throw new Flaw(`${folder} has no ${missing}. Give the folder of a whole export, unpacked`)
  const [bytes, signature] = await Promise.all([
    readFile(join(folder, MANIFEST)),
    readFile(join(folder, SIGNATURE)),
  ])
  if (!verify(null, bytes, key, signature))
    throw new Flaw(
      `The signature of ${join(folder, MANIFEST)} does not hold: it was altered, or signed with another key`,
    )
  const manifest = JSON.parse(String(bytes))
  const fault = faultIn(Manifest, manifest)
  if (fault) throw new Flaw(`The manifest is of a kind that this Throughline does not know: ${fault}`)
  return manifest
}

/** An earlier checkpoint as it was kept: POSITION:HASH, or an export's folder or manifest, whose signature must hold. */
export async function checkpointIn(kept: string, pem: string): Promise<Checkpoint> {
  const [, position, hash] = /^(\d+):([\da-f]{64})$/i.exec(kept) ?? []
  if (position && hash) return { position: Number(position), hash: hash.toLowerCase() }
  try {
    return (await manifestIn(basename(kept) === MANIFEST ? dirname(kept) : kept, keyIn(pem))).checkpoint
  } catch (error) {
    if (!(error instanceof Flaw)) throw error
    throw new Refusal(400, `The earlier export cannot be used. ${error.message}`, {
      hint: 'Or give its checkpoint as POSITION:HASH.',
    })
  }
}

// Far above any event, so that a file with no line breaks is refused and does not fill the memory.
const MOST_LINE_BYTES = 64 * 1024 * 1024

async function readEvents(file: string, manifest: Manifest, earlier: Checkpoint | undefined): Promise<void> {
  const chain = chainOf(manifest)
  let isExtended = manifest.first.previous === earlier?.hash
  const source = createReadStream(file)
  const lines = source.pipe(split('\n', { maxLength: MOST_LINE_BYTES }))
  source.on('error', (error) => lines.destroy(error))
  try {
    for await (const line of lines) {
      const { position, hash } = chain.next(line)
      isExtended ||= position === earlier?.position && hash === earlier.hash
    }
  } catch (error) {
    // A line that is too long is no event, and is reported as any other such line.
    if (!(error instanceof Flaw) && !source.errored) chain.next('')
    throw error
  } finally {
    source.destroy()
  }
  chain.end()
  if (!earlier || isExtended) return
  const { position } = earlier
  if (position < manifest.first.position)
    throw new Flaw(
      `The export does not follow on from the earlier checkpoint, ${position}. Export from ${position + 1} or before, with the same scope; if that was done, history was rewritten`,
    )
  if (position > manifest.checkpoint.position)
    throw new Flaw(
      `The export ends before the earlier checkpoint, ${position}. If it is the later of the two, with the same scope, history was cut back`,
    )
  throw new Flaw(
    'the earlier checkpoint is not among these events, so history was rewritten up to here, or the two exports differ in scope',
    position,
  )
}

async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(file)) hash.update(chunk)
  return hash.digest('hex')
}

/** Verifies an export with nothing but the public key and, given an earlier checkpoint, that history was only added to. */
export async function verifyExport(folder: string, pem: string, earlier?: Checkpoint): Promise<Verdict> {
  try {
    const manifest = await manifestIn(folder, keyIn(pem))
    const { workspaceId, format, count, first, checkpoint, files } = manifest
    const missing = Object.keys(files).find((name) => !existsSync(join(folder, name)))
    if (missing) throw new Flaw(`${missing} is missing`)
    if (format === 'ndjson') await readEvents(join(folder, EVENT_FILES.ndjson), manifest, earlier)
    else if (earlier)
      throw new Flaw(`A ${format} export has no chain to follow from an earlier checkpoint. Export as ndjson`)
    for (const [name, { sha256 }] of Object.entries(files))
      if ((await sha256Of(join(folder, name))) !== sha256)
        throw new Flaw(`${name} does not match its signed hash`)
    const unsigned = (await readdir(folder)).filter(
      (name) => !Object.hasOwn(files, name) && name !== MANIFEST && name !== SIGNATURE,
    )
    return {
      verified: true,
      workspaceId,
      format,
      count,
      first,
      checkpoint,
      erasures: new Set(manifest.erasures.map(({ position, data }) => data.erasureId ?? position)).size,
      extends: earlier ?? null,
      unsigned,
    }
  } catch (error) {
    if (error instanceof Flaw)
      return { verified: false, error: error.message, position: error.position ?? null }
    throw error
  }
}
