import { test } from 'tap'
import { catalogue } from './event.ts'

function freeTextIn(schema, path) {
  if (schema.type === 'string')
    return (schema.pattern ?? schema.enum ?? schema.const ?? schema.format) ? [] : [path]
  if (schema.type === 'object' && schema.additionalProperties !== false) return [path]
  const inner = Object.entries({
    ...schema.properties,
    ...schema.anyOf,
    ...(schema.items && { items: schema.items }),
  })
  return inner.flatMap(([name, each]) => freeTextIn(each, `${path}.${name}`))
}

test('no envelope has room for what a person wrote', async (t) => {
  t.same(
    Object.entries(catalogue).flatMap(([type, { data }]) => freeTextIn(data, type)),
    [],
  )
  t.same(freeTextIn(catalogue['task.written'].payloads, 'payloads'), [
    'payloads.task.title',
    'payloads.task.text',
  ])
})

test('event types are a noun and a verb in the past', async (t) => {
  t.same(
    Object.keys(catalogue).filter((type) => !/^[a-z-]+\.(?:[a-z]+ed|written|withdrawn|begun)$/.test(type)),
    [],
  )
})
