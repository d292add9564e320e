import { type Static, Type } from '@sinclair/typebox'
import { Count, Id, Nullable, Provenance, Refusal, Strict, Text } from '@throughline/events'
import { paged } from '@throughline/mcp-gateway'
import { completeResearch, listParticipants } from '@throughline/research'
import { asTool, type Call, listing, type Operation, operation } from './operation.ts'

const MOST_FILE_BYTES = 50 * 1024 * 1024

const File = Strict({
  name: Text(255, { description: 'With its extension, by which its format is known.' }),
  text: Type.Optional(Type.String({ title: 'text' })),
  base64: Type.Optional(
    Type.String({ title: 'text', description: 'In place of text, for a file such as .docx.' }),
  ),
})
const material = {
  sources: Type.Optional(Type.Array(File, { maxItems: 1000 })),
  report: Type.Optional(File),
  roster: Type.Optional(File),
  moderators: Type.Optional(Type.Array(Text(200), { maxItems: 100 })),
  complete: Type.Optional(Type.Boolean()),
  dryRun: Type.Optional(Type.Boolean()),
}
const NewStudy = Strict({
  title: Text(200),
  goal: Type.Optional(Text(2000)),
  provenance: Provenance,
  ...material,
})
const Addition = Strict({ researchId: Id, provenance: Type.Optional(Provenance), ...material })
const Imported = Type.Object({
  researchId: Nullable(Id),
  reportVersion: Nullable(Count),
  changed: Type.Boolean(),
  sources: Type.Array(Type.Object({ sourceId: Id, file: Type.String(), format: Type.String() })),
  recommendations: Type.Array(Type.Object({ recommendationId: Id, text: Type.String() })),
  quotes: Type.Object({ matched: Count, unmatched: Count }),
  warnings: Type.Array(Type.String()),
})

function bytesOf({ name, text, base64 }: Static<typeof File>): Buffer {
  if ((text === undefined) === (base64 === undefined))
    throw new Refusal(400, `${name} needs exactly one of text and base64`)
  if (/[^\w+/=\s-]/.test(base64 ?? '')) throw new Refusal(400, `The base64 of ${name} is not base64`)
  return text === undefined ? Buffer.from(base64 ?? '', 'base64') : Buffer.from(text)
}

async function importFiles(
  { run, caller }: Call,
  input: Static<typeof NewStudy> | Static<typeof Addition>,
): Promise<object> {
  const { sources = [], report, roster, dryRun = false, ...typed } = input
  const parts = [
    ['source', sources],
    ['report', report],
    ['roster', roster],
  ] as const
  const files = parts.flatMap(([part, given]) =>
    [given ?? []].flat().map((file) => ({
      name: file.name,
      bytes: bytesOf(file),
      part,
      columns: new Map(),
      speakers: undefined,
    })),
  )
  if (files.length + (typed.moderators?.length ?? 0) === 0)
    throw new Refusal(400, 'Nothing to import', { hint: 'Give sources, report or roster.' })
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_FILE_BYTES)
    throw new Refusal(413, 'One import takes up to 50 MB', { hint: 'Add the rest to the study afterwards.' })
  const { faults, result } = await run('importUploads', caller, { ...typed, files }, dryRun)
  if (faults.size > 0)
    throw new Refusal(400, [...faults.values()].join('\n'), { hint: 'Nothing was stored.' })
  return result
}

const importing = { scope: 'research:write', output: Imported, mostBytes: 1.5 * MOST_FILE_BYTES } as const
const [study, participant] = [Strict({ researchId: Id }), { participantId: Id }]
const done = (name: string) => Type.Object({ [name]: Type.Literal(true) })

export const researchOperations: Operation[] = [
  asTool('list_researches', 'GET /research', 'List studies'),
  asTool('get_research', 'GET /research/:researchId', 'Get a study'),
  asTool('get_report', 'GET /research/:researchId/report', 'Read a report, scrubbed'),
  asTool('get_evidence', 'GET /research/:researchId/evidence', 'Read cited evidence, scrubbed'),
  asTool('search_research', 'GET /search', 'Search reports and evidence'),
  operation(
    {
      name: 'import_research',
      route: 'POST /research',
      summary: 'Create a study from files',
      input: NewStudy,
      ...importing,
    },
    importFiles,
  ),
  operation(
    {
      name: 'add_to_research',
      route: 'POST /research/:researchId/imports',
      summary: 'Add sources, or publish a new version of the report',
      input: Addition,
      ...importing,
    },
    importFiles,
  ),
  operation(
    {
      name: 'complete_research',
      route: 'POST /research/:researchId/complete',
      summary: 'Complete a study, which offers its recommendations as work',
      scope: 'research:write',
      input: study,
      output: Type.Object({ changed: Type.Boolean() }),
    },
    ({ research, caller }, { researchId }) => completeResearch(research, caller, researchId),
  ),
  operation(
    {
      name: 'delete_research',
      route: 'DELETE /research/:researchId',
      summary: 'Delete and erase a study',
      scope: 'research:write',
      input: study,
      output: done('deleted'),
    },
    ({ run, caller }, { researchId }) =>
      run('deleteResearch', caller, researchId).then(() => ({ deleted: true })),
  ),
  listing(
    {
      name: 'list_participants',
      route: 'GET /participants',
      summary: 'List participants, with their real names',
      scope: 'research:write',
      input: Strict(paged),
      item: { ...participant, pseudonym: Type.String(), name: Type.String(), email: Nullable(Type.String()) },
    },
    ({ db, caller }, _, window) => listParticipants(db, caller, window),
  ),
  operation(
    {
      name: 'get_erasure_preview',
      route: 'GET /participants/:participantId/erasure',
      summary: 'Preview what erasing a participant would do',
      scope: 'workspace:admin',
      input: Strict(participant),
      output: Type.Object({
        removed: Type.Object({ passages: Count, evidence: Count, quotes: Count }),
        rewritten: Count,
        spellings: Type.Array(Type.String()),
        unmatchedQuotes: Type.Array(Type.Object({ id: Type.String(), text: Type.String() })),
        namesakes: Type.Array(Type.Object(participant)),
      }),
    },
    ({ run, caller }, { participantId }) => run('previewErasure', caller, participantId),
  ),
  operation(
    {
      name: 'erase_participant',
      route: 'POST /participants/:participantId/erasure',
      summary: 'Erase a participant, with those unmatched quotes that are theirs',
      scope: 'workspace:admin',
      input: Strict({ ...participant, quotes: Type.Optional(Type.Array(Text(40), { maxItems: 1000 })) }),
      output: done('erased'),
    },
    ({ run, caller }, { participantId, quotes = [] }) =>
      run('eraseParticipant', caller, participantId, quotes).then(() => ({ erased: true })),
  ),
]
