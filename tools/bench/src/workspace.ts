import { type Installation, openInstallation, readSettings } from '../../../apps/server/src/index.ts'
import { addUser, addWorkspace, operatorCaller } from '../../../packages/auth/src/index.ts'
import { type Caller, OPERATOR } from '../../../packages/events/src/index.ts'
import { importResearch, type ImportResult, type Material } from '../../../packages/research/src/index.ts'

export const SLUG = 'bench'
export const OWNER = 'owner@example.com'
export const PASSWORD = 'only for generated data'

export interface Workspace extends Installation {
  operator: Caller
  study(material: Partial<Material>): Promise<ImportResult>
}

/** A new installation with one workspace. */
export async function createWorkspace(dataDir: string): Promise<Workspace> {
  const installation = await openInstallation({ ...readSettings({}), dataDir })
  const { auth, store, research } = installation
  await addUser(auth, OPERATOR, { email: OWNER, password: PASSWORD })
  await addWorkspace(auth, OPERATOR, { slug: SLUG }, OWNER)
  const operator = operatorCaller(await store.view(), SLUG)
  const defaults = {
    title: 'A study',
    provenance: 'SYNTHETIC',
    sources: [],
    roster: [],
    moderators: [],
    complete: true,
    warnings: [],
  } as const
  return {
    ...installation,
    operator,
    study: (material) => importResearch(research, operator, { ...defaults, ...material }),
  }
}
