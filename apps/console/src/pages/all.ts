import type { Page } from '../workspace/visit.ts'
import { auditPage } from './audit/page.ts'
import { editorPage } from './editor/page.ts'
import { homePage } from './home.ts'
import { importPages } from './import/page.ts'
import { mcpPage } from './mcp.ts'
import { projectionsPage } from './projections/list.ts'
import { queryPage } from './projections/query.ts'
import { comparePage } from './research/compare.ts'
import { erasePage } from './research/erase.ts'
import { evidencePage } from './research/evidence.ts'
import { researchPage } from './research/list.ts'
import { managePage } from './research/manage.ts'
import { personPage } from './research/person.ts'
import { reportPage } from './research/report.ts'
import { rosterPage } from './research/roster.ts'
import { sourcesPage } from './research/sources.ts'
import { transcriptPage } from './research/transcript.ts'
import { accountPage } from './settings/account.ts'
import { membersPage } from './settings/members.ts'
import { workspacePage } from './settings/workspace.ts'
import { attentionPage } from './tasks/attention.ts'
import { boardPage } from './tasks/board.ts'
import { taskPage } from './tasks/task.ts'
import { writePage } from './tasks/write.ts'

/** Every page of a workspace. */
export const PAGES: readonly Page[] = [
  homePage,
  researchPage,
  ...importPages,
  reportPage,
  comparePage,
  editorPage,
  evidencePage,
  sourcesPage,
  transcriptPage,
  rosterPage,
  personPage,
  erasePage,
  managePage,
  boardPage,
  attentionPage,
  writePage,
  taskPage,
  mcpPage,
  projectionsPage,
  queryPage,
  auditPage,
  membersPage,
  workspacePage,
  accountPage,
]
