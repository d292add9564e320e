import * as fc from 'fast-check'
import { test } from 'tap'
import { excerpt, quoteFinder } from './matching.ts'

const passage =
  "Well, I I opened it and, um, it's just, you know, gone. My boss was furious. It cost us $400! Then I gave up."
const found = (quote, text = passage) =>
  quoteFinder([quote])(text).map(({ spans }) => excerpt(text, spans))[0]

test("a quote gives the speaker's own words, and none that it left out", async (t) => {
  t.equal(found('“i opened it and it’s just gone”'), "I I opened it and, um, it's just, you know, gone.")
  t.equal(found('I opened it … Then I gave up'), 'I I opened it … Then I gave up.')
  t.equal(found('[The bug] cost us $400... [t]hen I gave up'), 'cost us $400! Then I gave up.')
})

test('altered, reordered and scrappy quotes match nothing', async (t) => {
  for (const quote of [
    'My boss was not furious',
    'It cost us $500',
    'Then I gave up … I opened it',
    'I … was … up',
    '…',
    '',
  ]) {
    t.equal(found(quote), undefined, quote)
  }
})

test('a quote cannot turn a speaker around by leaving out "not", and keeps "like" as a verb', async (t) => {
  t.equal(found('I … the export is easy', 'I do not think the export is easy'), undefined)
  t.equal(
    found('I would … say that I trust it', 'I would never in a million years say that I trust it'),
    undefined,
  )
  t.equal(found('I can', "I can't recommend it"), undefined)
  t.same(
    [found('I like', 'Well I like, um, tables'), found('it is really slow', 'it is like really slow')],
    ['I like', 'it is like really slow'],
  )
})

test("a transcriber's notes and the way a number is set do not matter", async (t) => {
  const said = 'It was [laughs] sort of slow (inaudible) for 1,000,000 rows'
  t.equal(found('It was slow for 1000000 rows', said), said)
})

test('any stretch of a passage is found, with any part of its middle left out', async (t) => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 4 }),
    ([skip, first, gap, second]) => {
      const words = Array.from({ length: 45 }, (_, index) => String(index * 7))
      const kept = [
        words.slice(skip, skip + first + 2),
        words.slice(skip + first + 2 + gap).slice(0, second),
      ].map((part) => part.join(' '))
      return found(kept.join(' [...] '), words.join(' ')) === kept.join(' … ')
    },
  )
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }))
})
