import { mkdir, open, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Command } from '@commander-js/extra-typings'
import {
  beginExport,
  checkpointIn,
  type Export,
  publicKeyOf,
  type Verdict,
  verifyExport,
} from '@throughline/audit'
import { operatorCaller } from '@throughline/auth'
import { EXPORT_FORMATS, Refusal } from '@throughline/events'
import { keepHeapSmall, leaf, onFiles, printing, wordOf } from './command.ts'
import { onInstallation } from './operator.ts'
import { counted } from './terminal.ts'

// A server's commits wait for whatever else the disk has been told to sync.
const BYTES_PER_SYNC = 2_000_000

async function writeInSteps(path: string, content: AsyncIterable<Buffer>): Promise<void> {
  await using file = await open(path, 'wx')
  let unsynced = 0
  for await (const piece of content) {
    await file.writeFile(piece)
    if ((unsynced += piece.length) < BYTES_PER_SYNC) continue
    unsynced = 0
    await file.datasync()
  }
  await file.sync()
}

async function write({ files }: Export, folder: string): Promise<void> {
  try {
    for (const { name, content } of files) await writeInSteps(join(folder, name), content())
  } catch (error) {
    await Promise.all(files.map(({ name }) => rm(join(folder, name), { force: true })))
    throw error
  }
}

function linesOf(verdict: Verdict): string[] {
  if (!verdict.verified) return [`Not verified. ${verdict.error}.`]
  const { workspaceId, format, count, first, checkpoint, erasures, extends: earlier, unsigned } = verdict
  const scope = `${counted(count, 'event')} of ${workspaceId === null ? 'the installation' : `workspace ${workspaceId}`}, positions ${first.position} to ${checkpoint.position}`
  return [
    format === 'ndjson'
      ? `Verified: ${scope}, with ${counted(erasures, 'erasure')} on record.`
      : `The files are as they were signed: ${scope}. Only an ndjson export has a chain to verify.`,
    ...(earlier
      ? [`It extends the checkpoint at position ${earlier.position}: history was only added to.`]
      : []),
    ...(!earlier && format === 'ndjson'
      ? ['To prove also that earlier history is unchanged, give --extends.']
      : []),
    ...(unsigned.length > 0 ? [`Not part of the export, and not signed: ${unsigned.join(', ')}`] : []),
    `Checkpoint: ${checkpoint.position}:${checkpoint.hash}`,
  ]
}

export function auditCommands(program: Command): void {
  const group = program
    .command('audit')
    .description('export the audit trail, and verify an export')
    .hook('preAction', keepHeapSmall)

  leaf(group, 'key', 'print the public key that verifies exports').action(
    printing(async () => {
      const publicKey = await onInstallation(async ({ audit }) => publicKeyOf(audit))
      return { json: { publicKey }, lines: [publicKey.trimEnd()] }
    }),
  )

  leaf(group, 'export', "export the installation's or one workspace's events, signed")
    .requiredOption('--out <dir>', 'a new or empty folder')
    .option('--workspace <slug>', 'this workspace alone')
    .option('--format <format>', `${EXPORT_FORMATS.join(', ')} (default: ndjson)`, wordOf(EXPORT_FORMATS))
    .option('--from <start>', 'a position, a date or a time, in UTC unless it names a zone')
    .option('--to <end>', 'the same, and included')
    .option('--payloads', 'include research text, plans, reports and other personal payloads')
    .action(
      printing(async ({ out, workspace, format = 'ndjson', from, to, payloads = false }) => {
        const manifest = await onInstallation(async ({ audit, store }) => {
          const caller = workspace === undefined ? undefined : operatorCaller(await store.view(), workspace)
          return onFiles(async () => {
            await mkdir(out, { recursive: true })
            if ((await readdir(out)).length > 0)
              throw new Refusal(409, `${out} is not empty`, {
                hint: 'Give a new folder, so that no earlier export is overwritten.',
              })
            const begun = await beginExport(audit, caller, { format, from, to, withPayloads: payloads })
            await write(begun, out)
            return begun.manifest
          })
        })
        const { count, first, checkpoint, files } = manifest
        return {
          json: { out, format, count, first, checkpoint, files },
          lines: [
            `Exported ${counted(count, 'event')} to ${out}, positions ${first.position} to ${checkpoint.position}.`,
            `Keep this checkpoint on another machine: ${checkpoint.position}:${checkpoint.hash}`,
          ],
        }
      }),
    )

  leaf(group, 'verify', 'verify an export, with no data folder')
    .argument('<dir>', "the export's folder")
    .requiredOption('--key <file>', 'the public key, from "audit key"')
    .option('--extends <earlier>', "an earlier export's folder, or its checkpoint as POSITION:HASH")
    .action(
      printing((folder, { key, extends: kept }) =>
        onFiles(async () => {
          const pem = await readFile(key, 'utf8')
          const verdict = await verifyExport(
            folder,
            pem,
            kept === undefined ? undefined : await checkpointIn(kept, pem),
          )
          return { json: verdict, lines: linesOf(verdict), failed: !verdict.verified }
        }),
      ),
    )
}
