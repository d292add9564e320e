import { type Plan, Refusal, type Role, type Scope, SCOPES } from '@throughline/events'
import type { AuthSettings } from '../context.ts'

const VIEWER: readonly Scope[] = ['workspace:read', 'tasks:read']

const SCOPES_OF: Record<Role, readonly Scope[]> = {
  viewer: VIEWER,
  member: [...VIEWER, 'implementation:write', 'research:write'],
  admin: SCOPES,
  owner: SCOPES,
}

/** Those of `scopes` that the role may hold. */
export const allowedTo = (role: Role, scopes: readonly Scope[]): Scope[] =>
  SCOPES_OF[role].filter((scope) => scopes.includes(scope))

const FEATURES_OF: Record<Plan, readonly string[]> = { full: ['agent-access'], 'research-only': [] }

const obstacle = (message: string, hint: string): Refusal =>
  new Refusal(403, message, { hint, code: 'access_denied' })

/** What keeps coding agents out of a workspace, and whom to ask; undefined when nothing does. */
export function mcpObstacle(
  settings: AuthSettings,
  workspace: { plan: Plan; mcpEnabled: number },
): Refusal | undefined {
  if (!settings.mcpEnabled) {
    return obstacle(
      'MCP is switched off for this installation',
      'Ask the operator of this server to switch it on.',
    )
  }
  if (!FEATURES_OF[workspace.plan].includes('agent-access')) {
    return obstacle(
      `This workspace's plan, ${workspace.plan}, does not include agent access`,
      'Ask the operator of this server to change the plan.',
    )
  }
  if (workspace.mcpEnabled === 0) {
    return obstacle(
      'MCP is switched off for this workspace',
      'Ask a workspace owner or admin to switch it on.',
    )
  }
  return undefined
}

export const resourceOf = (settings: AuthSettings, slug: string): string =>
  `${settings.origin}/mcp/workspaces/${slug}`

/** The slug that a resource indicator (RFC 8707) names, if it is one of this installation's. */
export function slugInResource(settings: AuthSettings, resource: string): string | undefined {
  const url = URL.parse(resource)
  if (!url || url.href !== settings.origin + url.pathname) return undefined
  return /^\/mcp\/workspaces\/([^/]+)\/?$/.exec(url.pathname)?.[1]
}
