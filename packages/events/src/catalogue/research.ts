import { type Static, type TSchema, Type } from '@sinclair/typebox'
import { Choice, Count, Digest, Id, Nullable, Strict } from '../values.ts'
import { NoPayloads, workspaceEvent } from './define.ts'

export const PROVENANCES = ['REAL', 'SYNTHETIC', 'MIXED'] as const
export type Provenance = (typeof PROVENANCES)[number]
export const Provenance = Choice(PROVENANCES)

export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const
export type Severity = (typeof SEVERITIES)[number]
export const Severity = Nullable(Choice(SEVERITIES))

export const FIELD_KINDS = ['heading', 'text', 'finding', 'recommendation', 'quote'] as const
export type FieldKind = (typeof FIELD_KINDS)[number]

const SOURCE_FORMATS = ['webvtt', 'srt', 'otter', 'text', 'docx', 'survey', 'notes', 'highlights'] as const
export type SourceFormat = (typeof SOURCE_FORMATS)[number]

const CitationId = Type.String({ pattern: '^c[0-9a-f]{10}$' })
const Location = Type.String({ pattern: '^(?:\\d+:\\d\\d:\\d\\d|turn \\d+|row \\d+(?:, column \\d+)?)$' })
const ById = <T extends TSchema>(schema: T) => Type.Record(Type.String(), schema)
const Words = Strict({ text: Type.String() })
const Heading = Strict({ study: Strict({ title: Type.String(), goal: Type.Optional(Type.String()) }) })
const piece = { importId: Id, researchId: Id }

const Person = Strict({
  name: Type.String(),
  email: Type.Optional(Type.String()),
  phone: Type.Optional(Type.String()),
  company: Type.Optional(Type.String()),
  aliases: Type.Optional(Type.Array(Type.String())),
  role: Type.Optional(Type.String()),
  pseudonym: Type.Optional(Type.String()),
})
export type Person = Static<typeof Person>

const Passage = Strict({
  index: Count,
  text: Type.String(),
  /** Pairs of an offset into the text and the second of the recording at which it is spoken. */
  times: Type.Array(Type.Tuple([Count, Count])),
  row: Type.Optional(Count),
  column: Type.Optional(Count),
})
export type Passage = Static<typeof Passage>

export const researchEvents = {
  'import.started': workspaceEvent(
    'An import began. What it records stays invisible until `import.finished`.',
    piece,
    NoPayloads,
  ),
  'participants.enrolled': workspaceEvent(
    'People joined a study, or more became known of them. One payload for each, by participant id. An `amended` one drops the values that it lacks.',
    {
      ...piece,
      participants: Type.Array(
        Strict({
          participantId: Id,
          number: Nullable(Count),
          moderator: Type.Boolean(),
          amended: Type.Optional(Type.Literal(true)),
        }),
      ),
    },
    ById(Person),
  ),
  'passages.recorded': workspaceEvent(
    "A piece of a source. One payload for each speaker's words, by participant id or `unattributed`.",
    { ...piece, sourceId: Id },
    ById(Type.Array(Passage)),
  ),
  'evidence.recorded': workspaceEvent(
    'Words of a source became evidence. One payload for each quote, by citation id.',
    {
      ...piece,
      sourceId: Id,
      evidence: Type.Array(
        Strict({
          citationId: CitationId,
          participantId: Nullable(Id),
          location: Location,
        }),
      ),
    },
    ById(Words),
  ),
  'fields.recorded': workspaceEvent(
    'A piece of a report. One payload for each field, by ordinal.',
    {
      ...piece,
      fields: Type.Array(
        Strict({
          ordinal: Count,
          path: Type.String({ pattern: '^sections\\[\\d+\\]\\.[a-z]+\\[\\d+\\]$' }),
          kind: Choice(FIELD_KINDS),
          citationIds: Type.Array(CitationId),
          recommendationId: Type.Optional(Id),
          finding: Type.Optional(Type.Array(Count)),
          quotes: Type.Optional(Type.Array(Count)),
        }),
      ),
    },
    ById(Strict({ text: Type.String(), attribution: Type.Optional(Type.String()) })),
  ),
  'evidence.withdrawn': workspaceEvent(
    'A highlight that no report cites stopped being evidence.',
    { researchId: Id, citationId: CitationId },
    NoPayloads,
  ),
  'research.created': workspaceEvent(
    'A study was created, as a draft.',
    { researchId: Id, provenance: Provenance, fingerprint: Digest },
    Heading,
  ),
  'research.retitled': workspaceEvent("A study's title and goal were replaced.", { researchId: Id }, Heading),
  'source.added': workspaceEvent(
    'A source joined a study.',
    {
      researchId: Id,
      sourceId: Id,
      format: Choice(SOURCE_FORMATS),
      provenance: Provenance,
      participantIds: Type.Array(Id),
      fingerprint: Digest,
    },
    Strict({
      file: Strict({ name: Type.String() }),
      /** A table's headers over the answers that were kept, by column number. */
      questions: Type.Optional(ById(Type.String())),
    }),
  ),
  'report.published': workspaceEvent(
    "A new version of a study's report. `changedIn` is the version that last altered a recommendation, and a `closed` one is not offered as work.",
    {
      ...piece,
      version: Count,
      provenance: Provenance,
      fingerprint: Digest,
      recommendations: Type.Array(
        Strict({
          recommendationId: Id,
          severity: Severity,
          provenance: Provenance,
          changedIn: Count,
          closed: Type.Optional(Type.Boolean()),
        }),
      ),
    },
    NoPayloads,
  ),
  'import.finished': workspaceEvent('An import became visible, whole.', piece, NoPayloads),
  'import.abandoned': workspaceEvent('An unfinished import was discarded.', piece, NoPayloads),
  'research.completed': workspaceEvent(
    'A study was completed: viewers see it, and its recommendations are offered as work.',
    { researchId: Id },
    NoPayloads,
  ),
  'source.removed': workspaceEvent(
    'A source and its evidence left a study.',
    { researchId: Id, sourceId: Id },
    NoPayloads,
  ),
  'research.deleted': workspaceEvent('A study was deleted.', { researchId: Id }, NoPayloads),
}
