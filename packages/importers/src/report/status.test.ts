import { test } from 'tap'
import { read } from '../../test/reading.ts'

const closedIn = ({ fields }) => fields.filter(({ closed }) => closed).map(({ text }) => text.charAt(0))
const [A, B] = ['Recommendation: Add a filter.', 'Recommendation: Bring the total back.']
const OTHER = `## The total is missing\n\n${B}`

test('a Status line closes the recommendations that it is about, and no other', async (t) => {
  for (const [text, closed] of [
    [`## Slow export\n\nStatus: done\n\n${A}\n\n${OTHER}`, ['A']],
    [`## Slow export\n\n${A}\n\n**Status:** Won’t fix\n\n${OTHER}`, ['A']],
    [`## Slow export\n\n${A}\nSTATUS - Closed\n\n${OTHER}`, ['A']],
    [`## Slow export\n\nSeverity: high | Status: fixed\n\n${A}\n\n${B}`, ['A', 'B']],
    [`## Slow export\n\n${A}\n\nStatus: open\n\n${B}\n\nStatus: shipped`, ['B']],
    [`Finding 1: It is slow.\n\nStatus: done\n\n${A}\n\nFinding 2: No total.\n\nStatus: new\n\n${B}`, ['A']],
    [`## Slow export\n\nStatus: not done\n\n${A}\n\n${OTHER}`, []],
    [`## Slow export\n\nThe page shows order status: completed, too early.\n\n${A}\n\n${OTHER}`, []],
    [`# Invoices\n\nStatus: Completed\n\n## Slow export\n\n${A}\n\n${OTHER}`, []],
    [`# Invoices\n\nStatus: Completed\n\n${A}\n\n${B}`, []],
    [`Status: Completed\n\n${A}\n\n${B}`, []],
  ]) {
    const report = await read(text)
    t.same([closedIn(report), report.warnings], [closed, []], text)
  }
})

test('statuses that could be either recommendation’s close neither, with a warning', async (t) => {
  const report = await read(`## Slow export\n\nStatus: done\n\n${A}\n\nStatus: open\n\n${B}`)
  t.same(closedIn(report), [])
  t.match(report.warnings, [/line 5: the statuses before and after this recommendation differ/])
})
