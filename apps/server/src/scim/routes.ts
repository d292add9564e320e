import type { AccessRecorder } from '@throughline/audit'
import type { Auth } from '@throughline/auth'
import { refusalIn } from '@throughline/event-log'
import { notFound, PROVIDER, Refusal } from '@throughline/events'
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify'
import { bears } from '../http/bearer.ts'
import { attribute, changesInPatch, changesInResource, comparisonsIn, invalid } from './changes.ts'
import { CATALOGUES, CORE, MOST_RESULTS, SERVICE_PROVIDER_CONFIG } from './discovery.ts'
import { type Resource, RESOURCES } from './resources.ts'

const MESSAGES = 'urn:ietf:params:scim:api:messages:2.0'
const MOST_BODY_BYTES = 4 * 1024 * 1024

type Request = FastifyRequest<{ Params: { id: string } }>

const listOf = (Resources: object[], totalResults = Resources.length, startIndex = 1): object => ({
  schemas: [`${MESSAGES}:ListResponse`],
  totalResults,
  startIndex,
  itemsPerPage: Resources.length,
  Resources,
})

function parameter({ query }: FastifyRequest, name: string): string | undefined {
  const value = attribute(query, name)
  if (value !== undefined && typeof value !== 'string')
    throw invalid('invalidValue', `${name} is given twice`)
  return value
}

function whole(request: FastifyRequest, name: string, fallback: number): number {
  const typed = parameter(request, name) ?? String(fallback)
  if (!/^-?\d{1,9}$/.test(typed)) throw invalid('invalidValue', `${name} must be a whole number`)
  return Number(typed)
}

/** SCIM 2.0 Users and Groups, as a Fastify plugin for the prefix /scim/v2. */
export async function scimRoutes(
  app: FastifyInstance,
  { auth, recorder, token }: { auth: Auth; recorder: AccessRecorder; token: string },
): Promise<void> {
  const { store, settings } = auth
  app.removeAllContentTypeParsers()
  // Some providers name a type of content on a DELETE that has none.
  app.addContentTypeParser('*', { parseAs: 'string', bodyLimit: MOST_BODY_BYTES }, (_request, body, done) => {
    try {
      done(null, body === '' ? undefined : JSON.parse(String(body)))
    } catch {
      done(invalid('invalidSyntax', 'The body is not JSON'))
    }
  })
  app.addHook('onRequest', async (request, reply) => {
    reply.type('application/scim+json').header('cache-control', 'no-store')
    if (!bears(request, token)) throw new Refusal(401, 'The SCIM token is required')
    recorder.requireRoom()
  })
  app.addHook('onResponse', async ({ method }, { statusCode }) => {
    // A change is on record as its own event.
    if (statusCode !== 401 && (method === 'GET' || statusCode >= 400))
      recorder.record({ actor: PROVIDER, workspaceId: null }, `${method.toLowerCase()}_scim`, [], statusCode)
  })
  app.setErrorHandler((failure: FastifyError, request, reply) => {
    const refusal = refusalIn(failure)
    const status = refusal?.status ?? failure.statusCode ?? 500
    if (status >= 500) request.log.error({ err: failure }, 'a SCIM request failed')
    if (status === 401) reply.header('www-authenticate', 'Bearer')
    const scimType = refusal?.code ?? { 400: 'invalidValue', 409: 'uniqueness' }[status]
    const detail = status === 500 ? 'Internal error' : failure.message
    return reply
      .code(status)
      .type('application/scim+json')
      .send({ schemas: [`${MESSAGES}:Error`], status: String(status), scimType, detail })
  })
  app.setNotFoundHandler(() => Promise.reject(notFound('Endpoint', 'See /ResourceTypes.')))

  app.get('/ServiceProviderConfig', () => SERVICE_PROVIDER_CONFIG)
  for (const [name, entries] of Object.entries<{ id: string }[]>(CATALOGUES)) {
    app.get(`/${name}`, () => listOf(entries))
    app.get(
      `/${name}/:id`,
      async ({ params }: Request) =>
        entries.find(({ id }) => id === params.id) ?? Promise.reject(notFound('Entry', `See /${name}.`)),
    )
  }

  for (const resource of RESOURCES) {
    const path = `/${resource.name}s`
    const locationOf = (id: string): string => `${settings.origin}/scim/v2${path}/${id}`
    function present(
      request: FastifyRequest,
      { id, created, attributes }: ReturnType<Resource['one']>,
    ): object {
      const withMembers = !/\bmembers\b/i.test(parameter(request, 'excludedattributes') ?? '')
      return {
        schemas: [`${CORE}:${resource.name}`],
        id,
        ...attributes(withMembers),
        meta: { resourceType: resource.name, created, location: locationOf(id) },
      }
    }
    const show = async (request: FastifyRequest, id: string): Promise<object> =>
      present(request, resource.one(await store.view(), id))

    app.get(path, async (request) => {
      const [start, count] = [
        Math.max(1, whole(request, 'startindex', 1)),
        Math.min(MOST_RESULTS, Math.max(0, whole(request, 'count', 100))),
      ]
      const [db, filter] = [await store.view(), parameter(request, 'filter')]
      const [first, ...others] = (filter ? comparisonsIn(filter) : []).map(([name, value]) => {
        const found = resource.having(db, name, value)
        if (!found) throw invalid('invalidFilter', `${resource.name}s cannot be filtered by ${name}`)
        return found
      })
      const matching = first?.filter(({ id }) =>
        others.every((found) => found.some((each) => each.id === id)),
      )
      const { total, page } = matching
        ? { total: matching.length, page: matching.slice(start - 1, start - 1 + count) }
        : resource.page(db, start - 1, count)
      return listOf(
        page.map((each) => present(request, each)),
        total,
        start,
      )
    })
    app.post(path, async (request, reply) => {
      const id = await resource.create(auth, changesInResource(request.body))
      return reply
        .code(201)
        .header('location', locationOf(id))
        .send(await show(request, id))
    })
    app.get(`${path}/:id`, (request: Request) => show(request, request.params.id))
    app.put(`${path}/:id`, async (request: Request) => {
      await resource.change(auth, request.params.id, changesInResource(request.body), true)
      return show(request, request.params.id)
    })
    app.patch(`${path}/:id`, async (request: Request, reply) => {
      await resource.change(auth, request.params.id, changesInPatch(request.body), false)
      // A group's members may be thousands, and providers do not want them back.
      return resource.name === 'Group' ? reply.code(204).send() : show(request, request.params.id)
    })
    app.delete(`${path}/:id`, async ({ params }: Request, reply) => {
      await resource.remove(auth, params.id)
      return reply.code(204).send()
    })
  }
}
