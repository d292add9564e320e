import { test } from 'tap'
import { read } from '../../test/reading.ts'

const texts = async (text) => (await read(text)).fields.map((field) => field.text)
const quotes = async (text) =>
  (await read(text)).fields
    .filter(({ kind }) => kind === 'quote')
    .map((each) => [each.spoken, each.attribution])

test('bracketed words stay, while markup and struck-out words go', async (t) => {
  const text = 'Use a <button> rather than a <div> and show <customer name> in ~~red~~ blue.'
  t.same(await texts(text), ['Use a <button> rather than a <div> and show <customer name> in blue.'])
  t.match((await read(text)).warnings[0], /line 1: struck-out text was left out/)
  t.same(await texts('<u>Very</u> <del>slow</del><br>`<b>x</b>` [docs](https://a.example)'), [
    'Very <b>x</b> docs (https://a.example)',
  ])
})

test('hidden text is left out with a warning, and lines keep their numbers', async (t) => {
  t.match(await read('---\nby: Ada\n---\n<!-- a\nb -->\nRecommendation: Hurry.'), {
    fields: [{ text: 'Hurry.', line: 6 }],
    warnings: [/front matter/, /line 4: comments/],
  })
  await t.rejects(read('| a | b |\n|-|-|\n| 1 | 2 | 3 |'), /line 3: the row has more cells/)
})

test('a block quote holds as many quotes as it completes', async (t) => {
  const two = [
    ['"One."', 'Ada'],
    ['"Two."', 'Bo'],
  ]
  t.same(await quotes('> "One."\n> — Ada\n>\n> "Two."\n> — Bo'), two)
  t.same(await quotes('> "One." — Ada\n> "Two." (Bo)'), two)
  t.same(await quotes('> "One."\n>\n> — Ada\n>\n> "Two."\n> - Bo'), two)
  t.same(await quotes('> Ada: "One."\n>\n> Bo: "Two."'), two)
  t.same(await quotes('> "One."\n\n— Ada\n\n> "Two."\n> Bo'), two)
  t.same(await quotes('> One.\n>\n> And more.\n> — Ada'), [['One. And more.', 'Ada']])
})

test('a paragraph or bullet wholly in italics or quotation marks is a quote', async (t) => {
  t.same(await quotes('- _It is **so** slow._\n- “Too grey.” – P2\n\n*Never again.* (P3)'), [
    ['It is so slow.', undefined],
    ['“Too grey.”', 'P2'],
    ['Never again.', 'P3'],
  ])
  for (const text of [
    '"Save" was taken for "Send"',
    '"Save" - nobody saw it',
    '_Export_ is slow',
    '_Figure 1: Menu_',
  ])
    t.same(await quotes(text), [], text)
})
