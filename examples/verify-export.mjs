// Verifies an NDJSON audit export with Node's own modules alone, by the rules in docs/export-format.md:
//   node verify-export.mjs FOLDER PUBLIC_KEY.pem [POSITION:HASH of an earlier checkpoint]
import { createHash, verify } from 'node:crypto'
import { createReadStream, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'

/** RFC 8785, for JSON that has been parsed. @param {unknown} value @returns {string} */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const members = Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1))
  return `{${members.map(([name, each]) => `${JSON.stringify(name)}:${canonical(each)}`).join(',')}}`
}

/** @param {unknown} value */
const hashOf = (value) => createHash('sha256').update(canonical(value)).digest('hex')

/** @param {boolean} holds @param {string} flaw */
function check(holds, flaw) {
  if (!holds) throw new Error(flaw)
}

/** Gives the export's checkpoint, or throws. @param {string} folder @param {string} publicKey @param {string} [earlier] */
export async function verifyExport(folder, publicKey, earlier) {
  const signed = readFileSync(join(folder, 'manifest.json'))
  check(
    verify(null, signed, publicKey, readFileSync(join(folder, 'manifest.sig'))),
    'The signature does not hold',
  )
  const manifest = JSON.parse(signed.toString())
  check(
    manifest.throughlineExport === 1 && manifest.format === 'ndjson',
    'This is no NDJSON export of format 1',
  )

  const [erased, accessesThrough, listed] = [new Set(), new Map(), new Map()]
  for (const { position, hash, workspaceId, data } of manifest.erasures) {
    for (const each of data.positions) erased.add(`${each}`)
    for (const each of data.changed ?? []) erased.add(`${each.position} ${each.id} ${each.hash}`)
    if (data.accessesThrough) accessesThrough.set(workspaceId, data.accessesThrough)
    if (position <= manifest.checkpoint.position) listed.set(position, hash)
  }

  let [last, count] = [manifest.first.previous, 0]
  let isExtended = earlier === undefined || earlier.split(':')[1] === last
  for await (const line of createInterface({ input: createReadStream(join(folder, 'events.ndjson')) })) {
    const { hash, payloads = {}, ...envelope } = JSON.parse(line)
    const { position, type, workspaceId, payloadHashes } = envelope
    const link = manifest.workspaceId === null ? envelope.previous : envelope.previousInWorkspace
    check(link === last && hashOf(envelope) === hash, `The chain breaks at position ${position}`)
    for (const id of Object.keys({ ...payloadHashes, ...payloads })) {
      const found = id in payloads ? hashOf(payloads[id]) : null
      const isAccesses = type === 'access.recorded'
      const leftOut = id === 'credential' || (manifest.payloads !== 'all' && !isAccesses)
      const emptied =
        erased.has(`${position}`) || (isAccesses && position <= accessesThrough.get(workspaceId))
      const explained = erased.has(`${position} ${id} ${found}`) || (found === null && (leftOut || emptied))
      check(found === payloadHashes[id] || explained, `The payload ${id} at position ${position} was altered`)
    }
    if (listed.get(position) === hash) listed.delete(position)
    isExtended ||= earlier === `${position}:${hash}`
    last = hash
    count++
  }
  check(
    last === manifest.checkpoint.hash && count === manifest.count,
    'The events do not end at the checkpoint',
  )
  check(listed.size === 0, 'The manifest lists an erasure that is not among the events')
  check(isExtended, 'The export does not extend the earlier checkpoint')

  for (const [name, { sha256 }] of Object.entries(manifest.files)) {
    const hash = createHash('sha256')
    for await (const chunk of createReadStream(join(folder, name))) hash.update(chunk)
    check(hash.digest('hex') === sha256, `${name} does not match its hash`)
  }
  return `${manifest.checkpoint.position}:${last}`
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const [folder = '', keyFile = '', earlier] = process.argv.slice(2)
  try {
    console.log(`Verified. Checkpoint: ${await verifyExport(folder, readFileSync(keyFile, 'utf8'), earlier)}`)
  } catch (error) {
    console.error(`Not verified. ${String(error)}`)
    process.exitCode = 1
  }
}
