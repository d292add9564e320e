import { Type } from '@sinclair/typebox'
import { Slug } from '@throughline/events'
import { VERSION } from '../product.ts'
import type { Operation } from './operation.ts'

const BASE = '/api/v1/workspaces/:slug'

export function routeOf({ route }: Operation): { method: string; url: string; hasBody: boolean } {
  const [method = '', path = ''] = route.split(' ')
  return { method, url: BASE + path, hasBody: method === 'POST' || method === 'PUT' }
}

const asJson = (schema: object): object => ({ content: { 'application/json': { schema } } })
const Failure = Type.Object({
  error: Type.String(),
  status: Type.Integer(),
  hint: Type.Optional(Type.String()),
})

function described(each: Operation): object {
  const { name, summary, scope, input, output } = each
  const { url, hasBody } = routeOf(each)
  const fields = Object.entries({ slug: Slug, ...input.properties })
  const isInPath = (field: string): boolean => url.split('/').includes(`:${field}`)
  const body = Object.fromEntries(fields.filter(([field]) => hasBody && !isInPath(field)))
  const required = input.required?.filter((field) => field in body) ?? []
  return {
    operationId: name,
    summary,
    security: [{ serviceToken: [scope] }],
    parameters: fields
      .filter(([field]) => !(field in body))
      .map(([field, schema]) => ({
        name: field,
        in: isInPath(field) ? 'path' : 'query',
        required: isInPath(field) || (input.required?.includes(field) ?? false),
        schema,
      })),
    requestBody:
      Object.keys(body).length > 0
        ? {
            required: required.length > 0,
            ...asJson({ type: 'object', properties: body, required, additionalProperties: false }),
          }
        : undefined,
    responses: {
      200: { description: 'Done', ...asJson(output) },
      default: { description: 'Refused', ...asJson(Failure) },
    },
  }
}

export function openApiFor(operations: readonly Operation[], origin: string): object {
  const byPath = Map.groupBy(operations, (each) => routeOf(each).url.replaceAll(/:(\w+)/g, '{$1}'))
  return {
    openapi: '3.1.0',
    info: { title: 'Throughline', version: VERSION },
    servers: [{ url: origin }],
    components: { securitySchemes: { serviceToken: { type: 'http', scheme: 'bearer' } } },
    paths: Object.fromEntries(
      Array.from(byPath, ([path, own]) => [
        path,
        Object.fromEntries(own.map((each) => [routeOf(each).method.toLowerCase(), described(each)])),
      ]),
    ),
  }
}
