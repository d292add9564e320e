import { type Db, type Projection, sql } from '@throughline/event-log'
import { type Caller, type Event, type Provenance, requireScope, seesDrafts } from '@throughline/events'
import { inEitherReading } from '../reading.ts'
import { requireStudy } from './queries.ts'

type News = Event<'research.created' | 'report.published' | 'research.completed'>

const insertNews = sql('INSERT INTO research_activity VALUES (?, ?, ?, ?, ?, ?, ?)')
const deleteNews = sql('DELETE FROM research_activity WHERE research_id = ?')

function note(db: Db, { position, workspaceId, type, data, actor, time }: News): void {
  const version = 'version' in data ? data.version : null
  insertNews.run(db, position, workspaceId, data.researchId, type, version, actor.userId ?? null, time)
}

export const activity: Projection = {
  name: 'activity',
  version: 1,
  schema: `
    CREATE TABLE research_activity (
      position INTEGER PRIMARY KEY, workspace_id TEXT NOT NULL, research_id TEXT NOT NULL, type TEXT NOT NULL,
      version INTEGER, user_id TEXT, time TEXT NOT NULL
    ) STRICT;
    CREATE INDEX research_activity_by_workspace ON research_activity (workspace_id);
    CREATE INDEX research_activity_by_study ON research_activity (research_id)`,
  on: {
    'research.created': note,
    'report.published': note,
    'research.completed': note,
    'research.deleted': (db, { data }) => deleteNews.run(db, data.researchId),
  },
}

export interface StudyNews {
  position: number
  type: News['type']
  researchId: string
  title: string
  provenance: Provenance
  version: number | null
  userId: string | null
  time: string
}

const selectRecent = inEitherReading((text) =>
  sql<StudyNews>(`
    SELECT a.position, a.type, s.id AS researchId, ${text('t')} AS title, s.provenance, a.version, a.user_id AS userId, a.time
    FROM research_activity a CROSS JOIN research_studies s ON s.id = a.research_id CROSS JOIN research_texts t ON t.id = s.title_id
    WHERE a.workspace_id = ? AND (? OR s.status = 'completed') ORDER BY a.position DESC LIMIT ?`),
)

export function recentResearch(db: Db, caller: Caller, count: number): StudyNews[] {
  requireScope(caller, 'workspace:read')
  return selectRecent(caller).all(db, caller.workspaceId, Number(seesDrafts(caller)), count)
}

interface Version {
  version: number
  userId: string | null
  time: string
}

const selectVersions = sql<Version>(`
  SELECT version, user_id AS userId, time FROM research_activity WHERE research_id = ? AND version IS NOT NULL
  ORDER BY position DESC`)

/** A report's versions, newest first. */
export function listVersions(db: Db, caller: Caller, researchId: string): Version[] {
  requireScope(caller, 'workspace:read')
  return selectVersions.all(db, requireStudy(db, caller, researchId).researchId)
}
