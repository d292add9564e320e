import { randomUUID } from 'node:crypto'
import { Type } from '@sinclair/typebox'
import { column, type Db } from '@throughline/event-log'
import {
  type Caller,
  type Fingerprint,
  parseInput,
  Provenance,
  Refusal,
  Strict,
  Uuid,
} from '@throughline/events'
import { latestErasure, requireNoErasureSince } from '../erasure/projection.ts'
import { scrubText } from '../scrubbing/lexicon.ts'
import { Goal, Title } from '../studies/commands.ts'
import { listResearches, requireStudy, type Study } from '../studies/queries.ts'
import type { Material } from './material.ts'

/** The study that an import goes into: as it was found, or with what creates it. */
export interface Destination extends Pick<
  Study,
  'researchId' | 'status' | 'declared' | 'reportVersion' | 'revision'
> {
  /** The workspace's latest erasure of a participant, whom a plan made before it would bring back. */
  erasure: number
  creation?: { title: string; goal: string | undefined; fingerprint: string }
}

/** The code of the refusal that an edit gets when its report has moved on. */
export const OVERTAKEN = 'report_overtaken'

const Heading = Strict({
  researchId: Type.Optional(Uuid()),
  title: Type.Optional(Title),
  goal: Type.Optional(Goal),
  provenance: Type.Optional(Provenance),
})

const selectByFingerprint = column<string>(
  'SELECT id FROM research_studies INDEXED BY research_studies_by_fingerprint WHERE workspace_id = ? AND fingerprint = ?',
)

/** `contents` stand for the files: the same ones under the same title are the study that they already made. */
export function destinationOf(
  db: Db,
  caller: Caller,
  material: Material,
  contents: readonly string[],
  fingerprintOf: Fingerprint,
): Destination {
  const asked = {
    researchId: material.researchId,
    title: material.title,
    goal: material.goal,
    provenance: material.provenance,
  }
  const { researchId, title, goal, provenance } = parseInput(Heading, asked)
  const erasure = latestErasure(db, caller.workspaceId)
  if (researchId !== undefined) {
    if ((title ?? goal) !== undefined)
      throw new Refusal(400, 'A title or a goal is given only when a study is created', {
        hint: 'Leave it out to add to this study.',
      })
    const study = requireStudy(db, caller, researchId)
    const latest = study.reportVersion ?? 0
    if ((material.report?.follows ?? latest) !== latest)
      throw new Refusal(409, `Version ${latest} of the report was published while you were editing`, {
        code: OVERTAKEN,
      })
    return { ...study, erasure }
  }
  if (title === undefined || provenance === undefined)
    throw new Refusal(400, 'A new study needs a title and a provenance')
  const fingerprint = fingerprintOf(JSON.stringify([title, provenance, contents.toSorted()]))
  const twin = selectByFingerprint.get(db, caller.workspaceId, fingerprint)
  if (twin) return { ...requireStudy(db, caller, twin), erasure }
  return {
    researchId: randomUUID(),
    status: 'draft',
    declared: provenance,
    reportVersion: null,
    revision: 0,
    erasure,
    creation: { title, goal, fingerprint },
  }
}

/** Someone who edits a report and repeats their command usually means a new version, and not a second study. */
export function namesakeOf(db: Db, caller: Caller, { creation }: Destination): string | undefined {
  if (!creation) return undefined
  const title = scrubText(db, caller.workspaceId, null, creation.title)
  const similar = listResearches(db, caller, { query: title }, { from: undefined, count: 100 })
  return similar.find(({ item }) => item.title === title)?.item.researchId
}

export function requireUnchanged(
  db: Db,
  caller: Caller,
  { researchId, revision, erasure, creation }: Destination,
): void {
  requireNoErasureSince(db, caller.workspaceId, erasure)
  const overtaken = creation
    ? selectByFingerprint.get(db, caller.workspaceId, creation.fingerprint) !== undefined
    : requireStudy(db, caller, researchId).revision !== revision
  if (overtaken)
    throw new Refusal(409, 'The study changed during the import, so nothing was imported', {
      hint: 'Import again.',
    })
}
