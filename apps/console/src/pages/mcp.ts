import {
  type Auth,
  type Connection,
  listConnections,
  mcpObstacle,
  resourceOf,
  revokeGrant,
  sessionCaller,
  workspaceById,
  workspacesOf,
} from '@throughline/auth'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { html } from 'hono/html'
import { alert, csrfField, type Html, sendPage } from '../layout.ts'
import { toSignIn, visit } from './sign-in.ts'

const connectionRow = (reply: FastifyReply, slug: string, connection: Connection): Html =>
  html`<li>
    <div>
      <strong><bdi>${connection.name}</bdi></strong> <span class="quiet">${connection.email}</span>
      <small>
        ${connection.kind === 'service' ? 'Service token' : 'OAuth'} · ${connection.scopes.join(', ')} · until
        ${connection.expiresAt.slice(0, 10)}
      </small>
    </div>
    <form method="post" action="/w/${slug}/connections/${connection.grantId}/revoke">
      ${csrfField(reply)} <button>Revoke</button>
    </form>
  </li>`

export function mcpRoutes(app: FastifyInstance, auth: Auth): void {
  app.get<{ Params: { slug: string } }>('/w/:slug/mcp', async (request, reply) => {
    const { db, session } = await visit(auth, request)
    if (!session) return toSignIn(reply, request.url)
    const caller = sessionCaller(db, session, request.params.slug)
    const workspace = workspaceById(db, caller.workspaceId)
    const workspaces = workspacesOf(db, session.userId)
    const connections = listConnections(db, caller, auth.store.now())
    const endpoint = resourceOf(auth.settings, workspace.slug)
    const links = workspaces.map(
      ({ slug, name }) =>
        html`<a href="/w/${slug}/mcp" ${slug === workspace.slug ? html`aria-current="page"` : ''}
          >${name}</a
        >`,
    )
    const body = html`${workspaces.length > 1 ? html`<nav aria-label="Workspaces">${links}</nav>` : ''}
      <section class="card">
        <h1>Connect a coding agent to ${workspace.name}</h1>
        <p class="quiet">
          The client opens this site in your browser, and you approve it. There is no key to copy.
        </p>
        ${alert(mcpObstacle(auth.settings, workspace))}
        <h2>Claude Code</h2>
        <pre>
${`claude mcp add --scope user --transport http throughline ${endpoint}\nclaude mcp login throughline`}</pre>
        <h2>Codex</h2>
        <pre>codex mcp add throughline --url ${endpoint}</pre>
        <h2>Any other MCP client</h2>
        <pre>${endpoint}</pre>
        <h2>Then ask it</h2>
        <pre>List the open Throughline tasks and propose a plan for the most severe one.</pre>
      </section>
      <section class="card">
        <h2>Connections</h2>
        <p class="quiet">
          Revoking ends a client's access here at once. It cannot stop the process on the engineer's machine.
        </p>
        ${
          connections.length > 0
            ? html`<ul class="rows">
                ${connections.map((connection) => connectionRow(reply, workspace.slug, connection))}
              </ul>`
            : html`<p>None yet. Run one of the commands above, and the client appears here.</p>`
        }
      </section>`
    return sendPage(reply, { title: workspace.name, session, wide: true, body })
  })

  app.post<{ Params: { slug: string; grantId: string } }>(
    '/w/:slug/connections/:grantId/revoke',
    async (request, reply) => {
      const { db, session } = await visit(auth, request)
      if (!session) return toSignIn(reply, '/')
      const { slug, grantId } = request.params
      await revokeGrant(auth, sessionCaller(db, session, slug), grantId)
      return reply.redirect(`/w/${slug}/mcp`, 303)
    },
  )
}
