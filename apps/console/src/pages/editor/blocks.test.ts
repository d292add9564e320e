import * as fc from 'fast-check'
import { test } from 'tap'
import { ADDITIONS, blocksOf, fieldsOf, groupsOf, newFinding, withAdded } from './blocks.ts'

const filled = (blocks) => blocks.map((block) => ({ ...block, text: `Block ${block.key}` }))

const answersIn = (fields) =>
  fields
    .filter(({ kind }) => kind === 'recommendation')
    .map(({ text, finding, quotes }) => [
      text,
      ...[finding, quotes].map((links) => links.map((index) => fields[index].text).join()),
    ])

test('what is added to a finding joins each of its recommendations, and no other', async (t) => {
  let blocks = [...newFinding(0), ...newFinding(4)]
  for (const addition of ['recommendation', 'quote', 'text']) ({ blocks } = withAdded(blocks, 0, addition))
  t.same(
    blocks.map(({ key }) => key),
    [0, 1, 10, 2, 9, 3, 8, 4, 5, 6, 7],
  )
  t.same(answersIn(fieldsOf(filled(blocks))), [
    ['Block 3', 'Block 0,Block 1,Block 10', 'Block 2,Block 9'],
    ['Block 8', 'Block 0,Block 1,Block 10', 'Block 2,Block 9'],
    ['Block 7', 'Block 4,Block 5', 'Block 6'],
  ])
})

test('after any additions and removals, each recommendation rests on its own group, and a second opening changes nothing', async (t) => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ADDITIONS)), { maxLength: 20 })
  const holds = fc.property(edits, fc.array(fc.nat(30), { maxLength: 3 }), (additions, emptied) => {
    let blocks = newFinding(0)
    for (const [beside, addition] of additions)
      ({ blocks } = withAdded(blocks, beside % blocks.length, addition))
    const whole = groupsOf(blocks).every((group) =>
      group
        .filter(({ kind }) => kind === 'recommendation')
        .every(
          ({ finding, quotes }) =>
            String([...finding, ...quotes]) ===
            String(group.filter(({ kind }) => kind !== 'recommendation').map(({ key }) => key)),
        ),
    )
    const fields = fieldsOf(
      filled(blocks).map((block) => (emptied.includes(block.key) ? { ...block, text: ' ' } : block)),
    )
    const unnumbered = (all) => JSON.stringify(all.map((field) => ({ ...field, line: 0 })))
    return whole && unnumbered(fieldsOf(blocksOf(fields))) === unnumbered(fields)
  })
  t.doesNotThrow(() => fc.assert(holds, { seed: 5, numRuns: 300 }))
})
