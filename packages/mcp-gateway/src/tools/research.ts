import { Type } from '@sinclair/typebox'
import { workspaceById } from '@throughline/auth'
import { untilChanged } from '@throughline/event-log'
import { Choice, Id, Nullable, type Placed, Provenance, ROLES, Strict, Text, Uuid } from '@throughline/events'
import {
  Evidence,
  getCompanyContext,
  getEvidence,
  getReport,
  getResearch,
  listResearches,
  ReportField,
  Research,
  RESEARCH_STATUSES,
  researchRevision,
  ResearchSummary,
  SEARCH_KINDS,
  SearchHit,
  searchResearch,
} from '@throughline/research'
import { Page, paged } from '../paging.ts'
import { InParts, splitAt } from '../splitting.ts'
import { readTool, type Tool } from './tool.ts'

const scope = 'workspace:read'
const researchId = Uuid({ description: 'UUID from list_researches.' })
const OptionalText = Nullable(Type.String())

// Every agent of a workspace begins with the same list.
const listings = untilChanged<string>(researchRevision, 200)

export const researchTools: readonly Tool[] = [
  readTool({
    name: 'get_workspace_context',
    title: 'Workspace context',
    description:
      "Call first. Gives the workspace, your role and scopes, and the company's product, audience and principles.",
    scope,
    input: Strict({}),
    output: Type.Object({
      workspace: Type.Object({ id: Id, slug: Type.String(), name: Type.String() }),
      role: Choice(ROLES),
      scopes: Type.Array(Type.String()),
      companyContext: Type.Object({
        product: OptionalText,
        audience: OptionalText,
        principles: OptionalText,
      }),
    }),
    read({ db, caller }) {
      const { id, slug, name } = workspaceById(db, caller.workspaceId)
      return {
        workspace: { id, slug, name },
        role: caller.role,
        scopes: caller.scopes,
        companyContext: getCompanyContext(db, caller),
      }
    },
  }),

  readTool({
    name: 'list_researches',
    title: 'List research',
    description:
      'Lists studies, newest first. provenance says whether one rests on REAL people, SYNTHETIC data or both (MIXED).',
    scope,
    input: Strict({
      query: Type.Optional(Text(500, { description: 'Words of the title or goal. 1-500 characters.' })),
      status: Type.Optional(Choice(RESEARCH_STATUSES)),
      ...paged,
    }),
    output: Page(ResearchSummary),
    read: ({ db, caller }, input, pager) =>
      listings(db, `${caller.workspaceId} ${caller.role} ${caller.unscrubbed} ${JSON.stringify(input)}`, () =>
        pager.page(listResearches(db, caller, input, pager.window)),
      ),
  }),

  readTool({
    name: 'get_research',
    title: 'Get research',
    description:
      "Gives one study's goal, latest report version and counts. Read its findings with get_report.",
    scope,
    input: Strict({ researchId }),
    output: Research,
    read: ({ db, caller }, input) => getResearch(db, caller, input.researchId),
  }),

  readTool({
    name: 'get_report',
    title: 'Get report',
    description:
      "Gives a study's report as fields in reading order. Pass citationIds to get_evidence. A quote marked unverified was found in no source and is not evidence. An item marked continued carries on the text of the one before.",
    scope,
    input: Strict({
      researchId,
      version: Type.Optional(Type.Integer({ minimum: 1, description: '1 or more. Default: the latest.' })),
      ...paged,
    }),
    output: Page(InParts(ReportField), { version: Type.Integer(), provenance: Provenance }),
    read({ db, caller }, input, pager) {
      const { entries, ...head } = getReport(db, caller, input, pager.window)
      return pager.page(entries, { head, split: splitAt('text') })
    },
  }),

  readTool({
    name: 'get_evidence',
    title: 'Get evidence',
    description:
      "Gives the participants' own words behind citations, pseudonymised, with source and location. Ids with no evidence are listed in missing; an erased participant's are marked withdrawn. Whole transcripts are never available.",
    scope,
    input: Strict({
      researchId,
      citationIds: Type.Array(Type.String({ pattern: '^[ -~]{1,64}$', title: 'a citation id' }), {
        minItems: 1,
        maxItems: 50,
        description: '1-50 citation ids from get_report, search_research or a task.',
      }),
      ...paged,
    }),
    output: Page(InParts(Evidence), { missing: Type.Array(Type.String()) }),
    read({ db, caller }, input, pager) {
      const asked = [...new Set(input.citationIds)]
      const found = getEvidence(db, caller, input.researchId, asked)
      const entries: Placed<string>[] = []
      const missing: string[] = []
      for (const [index, citationId] of asked.entries()) {
        const item = found[index]
        if (!item) missing.push(citationId)
        else if (index >= (pager.window.from?.[0] ?? 0)) entries.push({ place: [index], item })
      }
      return pager.page(entries, {
        head: { missing },
        split: (json) => splitAt('quote')<Evidence>(JSON.parse(json)),
      })
    },
  }),

  readTool({
    name: 'search_research',
    title: 'Search research',
    description:
      'Searches report text, recommendations and evidence, best match first; past 500 matches, the newest 500 come first. Every word must occur, give or take its ending, so use few and try other forms. Each hit has the ids that get_report, get_evidence and get_implementation_task take.',
    scope,
    input: Strict({
      query: Text(500, { description: 'Plain words. 1-500 characters.' }),
      researchId: Type.Optional(researchId),
      kind: Type.Optional(Choice(SEARCH_KINDS)),
      ...paged,
    }),
    output: Page(SearchHit),
    read: ({ db, caller }, input, pager) => pager.page(searchResearch(db, caller, input, pager.window)),
  }),
]
