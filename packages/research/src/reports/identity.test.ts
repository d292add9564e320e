import * as fc from 'fast-check'
import { test } from 'tap'
import { continuations } from './identity.ts'

const worded = (pairs) => pairs.map(([text, finding = null], index) => ({ text, finding, index }))
const carried = (current, earlier) =>
  continuations(worded(current), worded(earlier)).map((found) => found?.index)

test('a reworded recommendation is the same one, and another answer to its finding is not', async (t) => {
  const earlier = [
    ['Add a download button', 'Nobody could save the table'],
    ['Show the menu', 'People missed the menu'],
  ]
  t.same(
    carried(
      [
        ['Show the menu', 'The navigation went unseen'],
        ['Add a CSV download above the table', 'Nobody could save the table'],
      ],
      earlier,
    ),
    [1, 0],
  )
  t.same(
    carried(
      [
        ['Email a weekly digest', 'Nobody could save the table'],
        ['Add a print button', 'Printouts are cut off'],
      ],
      earlier,
    ),
    [undefined, undefined],
  )
  t.same(
    carried(
      [['Add a download button to every table'], ['Hide the footer']],
      [['Show the menu'], ['Add a download button']],
    ),
    [1, undefined],
  )
})

test('a word in common under one finding does not make new work the old', async (t) => {
  t.same(
    carried(
      [['Make the export obey the date filter', 'Exports are wrong']],
      [['Remove the export button', 'Exports are wrong']],
    ),
    [undefined],
  )
})

test('the same words under two findings are told apart by the finding', async (t) => {
  const earlier = [
    ['Watch it', 'The map confuses two people'],
    ['Watch it', 'The slider is missed'],
  ]
  t.same(
    carried(
      [
        ['Watch it', 'Search is slow'],
        ['Watch it', 'The slider is often missed'],
      ],
      earlier,
    ),
    [undefined, 1],
  )
})

test('reordering carries every id, and none goes to two', async (t) => {
  const pair = fc.tuple(fc.lorem({ maxCount: 4 }), fc.lorem({ maxCount: 4 }))
  const property = fc.property(fc.array(pair), fc.array(pair), (earlier, added) => {
    const indexes = carried([...earlier.toReversed(), ...added], earlier)
    return (
      new Set(indexes.slice(0, earlier.length)).size === earlier.length &&
      indexes.slice(earlier.length).every((index) => index === undefined)
    )
  })
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }))
})
