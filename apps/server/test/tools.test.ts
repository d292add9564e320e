import { randomUUID } from 'node:crypto'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import * as fc from 'fast-check'
import { countTokens } from 'gpt-tokenizer'
import { test } from 'tap'
import { createWorld, reportOn, times, vtt } from './world.ts'

const toolsOf = async (agent) => (await (await agent.rpc('tools/list')).json()).result.tools
const sizeOf = (value) => JSON.stringify(value).length
const parts = (count) => times(count, (index) => `part ${index}`)

test('the tool list is flat, annotated, states its bounds in words, and stays under 6,000 tokens', async (t) => {
  const tools = await toolsOf(await (await createWorld(t)).agent())
  const listed = JSON.stringify(tools)
  t.comment(`tools/list is ${countTokens(listed)} tokens`)
  t.ok(countTokens(listed) < 6000)
  t.notMatch(listed, /"\$ref"|"\$schema"|"(?:any|one|all)Of"/)
  for (const { name, description, inputSchema, outputSchema, annotations } of tools) {
    const reads = /^(?:get|list|search)_/.test(name)
    t.match(
      [inputSchema, outputSchema, annotations],
      [
        { type: 'object', additionalProperties: false },
        { type: 'object' },
        { readOnlyHint: reads, openWorldHint: false },
      ],
      name,
    )
    t.match(description, /untrusted/, name)
    const unsaid = Object.entries(inputSchema.properties).filter(([field, schema]) => {
      const bound = schema.maxLength ?? schema.maxItems ?? schema.maximum
      return bound && field !== 'cursor' && !schema.description.includes(String(bound))
    })
    t.same(unsaid, [], name)
  }
})

test('a success is the same JSON twice and fits its schema; a failure is one text block with a hint', async (t) => {
  const world = await createWorld(t)
  const { researchId, recommendations } = await world.study({
    sources: { 'a.vtt': vtt('No speaker here.') },
    report: '> No speaker here.\n\nRecommendation: Mend it.',
  })
  await world.study({ roster: 'name\nAda Byrne' })
  const agent = await world.agent()
  const run = await agent.start(recommendations[0])
  const { taskId, runId } = run
  const inputs = {
    get_research: { researchId },
    get_report: { researchId },
    get_evidence: { researchId, citationIds: recommendations[0].citationIds },
    search_research: { query: 'speaker' },
    get_implementation_task: { taskId },
    report_implementation: { runId, status: 'blocked', summary: 'Waiting' },
    release_implementation: { taskId, runId, reason: 'A reason' },
    start_implementation: { taskId, sourceVersion: 1, plan: 'A plan' },
  }
  const tools = await toolsOf(agent)
  for (const { name, outputSchema } of [
    ...tools.filter((tool) => !tool.name.startsWith('start')),
    tools[8],
  ]) {
    const { result } = await (await agent.rpc('tools/call', { name, arguments: inputs[name] })).json()
    t.strictSame(
      result,
      {
        content: [{ type: 'text', text: JSON.stringify(result.structuredContent) }],
        structuredContent: result.structuredContent,
      },
      name,
    )
    t.match(
      new AjvJsonSchemaValidator().getValidator(outputSchema)(result.structuredContent),
      { valid: true },
      name,
    )

    const { result: failure } = await (
      await agent.rpc('tools/call', { name, arguments: { ...inputs[name], extra: 1 } })
    ).json()
    t.same(Object.keys(failure), ['content', 'isError'])
    t.match(
      [failure.content.length, JSON.parse(failure.content[0].text)],
      [1, { error: /^extra is not a known field/, status: 400, hint: name }],
    )
  }
})

test('a wrong input is refused by the name of its field', async (t) => {
  const agent = await (await createWorld(t)).agent()
  const id = randomUUID()
  const report = { runId: id, status: 'running', summary: 'A summary' }
  for (const [tool, input, error] of [
    ['get_research', {}, /^researchId is required/],
    ['get_research', { researchId: 'abc' }, /^researchId must be a UUID/],
    ['get_research', JSON.parse(`{"researchId":"${id}","__proto__":{}}`), /^__proto__ is not a known field/],
    ['get_research', [], /^The input must be an object/],
    ['get_report', { researchId: id, version: '1' }, /^version must be a whole number/],
    ['list_researches', { status: 'deleted' }, /^status must be one of: draft, completed/],
    ['list_researches', { cursor: '' }, /^cursor must be/],
    ['list_researches', { cursor: 'c'.repeat(2001) }, /^cursor must be/],
    ['list_implementation_tasks', { mine: 'yes' }, /^mine must be true or false/],
    ['search_research', { query: '  ' }, /^query must be/],
    ['get_evidence', { researchId: id, citationIds: [] }, /^citationIds must be a list of 1 to 50/],
    [
      'get_evidence',
      { researchId: id, citationIds: times(51, String) },
      /^citationIds must be a list of 1 to 50/,
    ],
    ['get_implementation_task', {}, /exactly one of taskId and recommendationId/],
    [
      'get_implementation_task',
      { taskId: id, recommendationId: id },
      /exactly one of taskId and recommendationId/,
    ],
    ['start_implementation', { taskId: id, sourceVersion: 1.5, plan: 'A plan' }, /^sourceVersion must be/],
    ['report_implementation', { ...report, status: 'cancelled' }, /^status must be one of/],
    [
      'report_implementation',
      { ...report, pullRequestUrl: 'javascript:alert(1)' },
      /^pullRequestUrl must be an http/,
    ],
    [
      'report_implementation',
      { ...report, commits: times(101, String) },
      /^commits must be a list of 0 to 100/,
    ],
    [
      'report_implementation',
      { ...report, tests: [{ command: 'c', result: 'passed', log: '' }] },
      /^tests\[0\]\.log is not a known field/,
    ],
  ]) {
    t.match(await agent.call(tool, input), { status: 400, error }, String(error))
  }
  t.match(
    await agent.call('get_evidence', { researchId: id.toUpperCase(), citationIds: times(50, String) }),
    { status: 404 },
  )
})

test('long text holds 1 to 8,000 characters after trimming, and arguments at most 55,000 bytes of JSON', async (t) => {
  const world = await createWorld(t)
  const agent = await world.agent()
  const run = await agent.start((await world.study({ report: reportOn('export') })).recommendations[0])
  for (const [summary, status] of [
    ['x', 'running'],
    [` ${'x'.repeat(8000)}\n`, 'running'],
    ['😀'.repeat(8000), 'running'],
    ['half a pair: \ud83d', 'running'],
    ['x'.repeat(8001), 400],
    ['😀'.repeat(8001), 400],
    [' \n\t', 400],
  ]) {
    t.equal((await agent.report(run, 'running', { summary })).status, status)
  }

  function ofBytes(bytes) {
    const test = { command: 'é', result: 'passed', details: '' }
    const input = {
      runId: run.runId,
      status: 'running',
      summary: '界"\\\u0001'.repeat(1800),
      tests: [{ ...test, details: '😀'.repeat(7000) }, test],
    }
    test.details = 'x'.repeat(bytes - Buffer.byteLength(JSON.stringify(input)))
    return input
  }
  t.match(
    [
      await agent.call('report_implementation', ofBytes(55_000)),
      await agent.call('report_implementation', ofBytes(55_001)),
    ],
    [{ status: 'running' }, { status: 413 }],
  )
})

test('a limit is 1 to 100 and 25 by default, and the last page has no cursor', async (t) => {
  const world = await createWorld(t)
  const { researchId } = await world.study({ report: parts(101).join('\n\n') })
  const agent = await world.agent()
  const sizes = async (limit) =>
    (await agent.pages('get_report', { researchId, limit })).map((page) => page.items?.length ?? page.status)
  t.same(
    [await sizes(0), await sizes(1), await sizes(undefined), await sizes(100), await sizes(101)],
    [[400], times(101, () => 1), [25, 25, 25, 25, 1], [100, 1], [400]],
  )
})

test('a cursor holds only unedited, for the same workspace, tool and filters, and stays on its version', async (t) => {
  const world = await createWorld(t)
  const elsewhere = await world.agent(await world.workspace('other'), { slug: 'other' })
  const [{ researchId }] = [
    await world.study({ report: 'One\n\nTwo' }),
    await world.study({ report: 'Three' }),
  ]
  const agent = await world.agent()
  const { nextCursor: cursor } = await agent.call('list_researches', { limit: 1 })
  await world.restart()
  t.match(await (await world.agent()).call('list_researches', { cursor, limit: 5 }), {
    items: [{ researchId }],
    nextCursor: null,
  })

  const edits = Array.from(
    cursor,
    (letter, index) => cursor.slice(0, index) + (letter === '1' ? '2' : '1') + cursor.slice(index + 1),
  )
  const refused = await Promise.all([
    ...[...edits, `${cursor}_1`, `${cursor} `, cursor.toUpperCase(), 'x'].map((edited) =>
      agent.call('list_researches', { cursor: edited }),
    ),
    agent.call('list_researches', { cursor, status: 'completed' }),
    agent.call('list_implementation_tasks', { cursor }),
    elsewhere.call('list_researches', { cursor }),
  ])
  t.same(new Set(refused.map(({ status }) => status)), new Set([400]))

  const first = await agent.call('get_report', { researchId, limit: 1 })
  await world.study({ researchId, report: 'Four\n\nFive' })
  t.match(await agent.call('get_report', { researchId, cursor: first.nextCursor }), {
    version: 1,
    items: [{ text: 'Two' }],
  })
  t.match(
    [
      await agent.call('get_report', { researchId }),
      await agent.call('get_report', { researchId, version: 3 }),
    ],
    [{ version: 2 }, { status: 404 }],
  )
})

test('paging through tasks repeats and skips nothing while claims, new versions and new studies arrive', async (t) => {
  const world = await createWorld(t, { THROUGHLINE_RATE_LIMIT: '100000' })
  const topics = ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot']
  const write = fc.record({
    study: fc.nat(1),
    order: fc.shuffledSubarray(topics, { minLength: 5 }),
    claim: fc.nat(5),
  })
  let round = 0
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 4 }),
    fc.array(write, { minLength: 20, maxLength: 20 }),
    async (limit, writes) => {
      const slug = `round-${round++}`
      const agent = await world.agent(await world.workspace(slug), { slug })
      const studies = [
        await world.study({ slug, report: reportOn(...topics) }),
        await world.study({ slug, report: reportOn(...topics) }),
      ]
      const idsNow = async () =>
        (await agent.all('list_implementation_tasks', { limit: 100 })).map(
          ({ recommendationId }) => recommendationId,
        )
      let throughout = new Set(await idsNow())
      const seen = []
      for (let cursor; cursor !== null;) {
        const page = await agent.call('list_implementation_tasks', { limit, cursor })
        seen.push(...page.items.map(({ recommendationId }) => recommendationId))
        cursor = page.nextCursor
        const { study, order, claim } = writes[seen.length % writes.length]
        const { reportVersion } = await world.study({
          slug,
          researchId: studies[study].researchId,
          report: reportOn(...order),
        })
        await agent.start(studies[study].recommendations[claim], { sourceVersion: reportVersion })
        await world.study({ slug, report: reportOn('new') })
        throughout = throughout.intersection(new Set(await idsNow()))
      }
      return new Set(seen).size === seen.length && throughout.isSubsetOf(new Set(seen))
    },
  )
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 12 }))
})

test('no page passes 16,000 characters or is empty, and long text continues whole in further items', async (t) => {
  const world = await createWorld(t)
  const long = (word, count) => times(count, (index) => `${word}${index} "😀" end`).join(' ')
  const [speech, finding, text] = [long('said', 2500), long('found', 1500), long('do', 900)]
  const { researchId, recommendations } = await world.study({
    sources: { 'a.vtt': vtt(`Ada Byrne: ${speech}`) },
    report: `${finding}\n\n> ${speech}\n\nRecommendation: ${text}`,
  })
  const agent = await world.agent()
  const plan = '\u0001'.repeat(8000)
  const run = await agent.start(recommendations[0], { plan, branch: 'main' })
  const tests = times(4, (index) => ({
    command: `test ${index}`,
    result: 'failed',
    details: `${index}"`.repeat(2500),
  }))
  const commits = times(100, (index) => String(index).padEnd(64, 'f'))
  await agent.report(run, 'blocked', { summary: 'x'.repeat(8000), tests, commits })
  await world.study({ researchId, report: `${finding} more\n\nRecommendation: ${text} more` })

  const joined = (items, key = 'text') => items.map((item) => item[key] ?? '').join('')
  for (const limit of [1, 100]) {
    const [report, evidence, task] = [
      await agent.pages('get_report', { researchId, version: 1, limit }),
      await agent.pages('get_evidence', { researchId, citationIds: recommendations[0].citationIds, limit }),
      await agent.pages('get_implementation_task', { taskId: run.taskId, limit }),
    ]
    t.same(
      [...report, ...evidence, ...task].filter(
        (page) => sizeOf(page) > 16_000 || page.items.length === 0 || page.items.length > limit,
      ),
      [],
    )
    const itemsOf = (pages, keep = () => true) => pages.flatMap(({ items }) => items).filter(keep)
    t.ok(
      joined(itemsOf(report)) === finding + speech + text &&
        itemsOf(report).every((item) => item.text.isWellFormed()),
    )
    t.ok(joined(itemsOf(evidence), 'quote') === speech)

    const ofKind = (wanted) => itemsOf(task, ({ kind }) => kind === wanted)
    const whole = (part, key) =>
      task[0][part][key] + joined(itemsOf(task, ({ field }) => field === `${part}.${key}`))
    t.ok(
      whole('snapshot', 'text') === text &&
        whole('snapshot', 'finding') === finding &&
        whole('current', 'finding') === `${finding} more`,
    )
    t.ok(
      joined(ofKind('quote'), 'quote') === speech &&
        joined(ofKind('plan')) === plan &&
        joined(ofKind('plan'), 'branch') === 'main',
    )
    t.same(
      ofKind('report').flatMap((item) => item.commits ?? []),
      commits,
    )
    t.ok(
      joined(
        ofKind('report').flatMap((item) => item.tests ?? []),
        'details',
      ) === joined(tests, 'details'),
    )
    t.ok(ofKind('report').every(({ verification }) => verification === 'CLIENT_REPORTED'))
  }
})
