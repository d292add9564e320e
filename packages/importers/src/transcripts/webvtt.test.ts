import * as fc from 'fast-check'
import { test } from 'tap'
import { FileFault, readSource } from '../index.ts'

const read = (text) => readSource({ name: 'a.vtt', bytes: Buffer.from(text) })
const timing = (second) =>
  [second, second + 1].map((at) => new Date(at * 1000).toISOString().slice(11, 23)).join(' --> ')
const vtt = (...cues) =>
  ['WEBVTT', ...cues.map((cue, index) => `${index + 1}\n${timing(index)}\n${cue}`)].join('\n\n')
const said = async (text) => (await read(text)).passages.map(({ speaker, text: words }) => [speaker, words])

test("a turn is a run of one speaker's cues, and keeps each cue's time", async (t) => {
  t.same(
    (await read(vtt('Ada Byrne: So we', 'Ada Byrne: exported it.', 'Twice.', 'Bo Lund: At 10:30? Note: no.')))
      .passages,
    [
      {
        speaker: 'Ada Byrne',
        text: 'So we exported it. Twice.',
        times: [
          [0, 0],
          [6, 1],
          [19, 2],
        ],
      },
      { speaker: 'Bo Lund', text: 'At 10:30? Note: no.', times: [[0, 3]] },
    ],
  )
})

test('voice tags name the speaker, across lines, and markup is not speech', async (t) => {
  t.same(
    await said(
      vtt(
        '<v Ada O&#39;Byrne>Well,\n<i>R&amp;D</i> & co</v>',
        'Answer: it took < 5 minutes',
        '<v.loud Bo>No</v> <v Ada>Yes</v>',
      ),
    ),
    [
      ["Ada O'Byrne", 'Well, R&D & co Answer: it took < 5 minutes'],
      ['Bo', 'No'],
      ['Ada', 'Yes'],
    ],
  )
})

test('with no speakers each cue stands alone, and a colon in speech names nobody', async (t) => {
  t.same(
    (await said(vtt('One', 'Here is the thing: two', 'Warning: three', 'Four', 'Five'))).map(
      ([speaker]) => speaker,
    ),
    [null, null, null, null, null],
  )
})

test('a cue without timing is reported, and a file that is no transcript is refused', async (t) => {
  t.match((await read(`${vtt('Ada: One')}\n\n2\nAda: Lost\n\n${timing(5)}\nAda: Two`)).warnings, [
    /a\.vtt, line [78]: .*left out/,
  ])
  await t.rejects(read('1\n00:00:01,000 --> 00:00:02,000\nHello'), /line 1: .*begins with "WEBVTT"/)
  await t.rejects(read('WEBVTT\n\n00:00:01,000 --> 00:00:02,000\nHello'), /line 3: no cue has a valid timing/)
  t.match(await read('WEBVTT\n'), { count: 0, warnings: [/holds no speech/] })
})

test('however the file is saved, the words and speakers are the same', async (t) => {
  const cue = fc.tuple(fc.constantFrom('Ada Byrne', 'Zoë Lund', '李 明'), fc.lorem({ maxCount: 8 }))
  const saving = fc.record({
    end: fc.constantFrom('\n', '\r\n', '\r', ' \n'),
    before: fc.constantFrom('', '\uFEFF', '\n\n'),
    voices: fc.boolean(),
  })
  const property = fc.asyncProperty(
    fc.array(cue, { minLength: 1 }),
    saving,
    async (cues, { end, before, voices }) => {
      const text = vtt(
        ...cues.map(([who, words]) => (voices ? `<v ${who}>${words}</v>` : `${who}: ${words}`)),
      )
      const words = (turns) =>
        turns.flatMap(([who, spoken]) => spoken.split(' ').map((word) => `${who} ${word}`)).join()
      return words(await said(before + text.replaceAll('\n', end))) === words(cues)
    },
  )
  await t.resolves(fc.assert(property, { seed: 1 }))
})

test('any text is either read or refused with a message', async (t) => {
  const piece = fc.constantFrom(
    '\n',
    '\n\n',
    timing(1),
    '-->',
    '<v ',
    '</',
    '>',
    '<i>',
    '&',
    '&#x110000;',
    'NOTE',
    'STYLE',
    ': ',
    'Ada',
    '\u0001',
  )
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 40 }), async (pieces) => {
    try {
      const { count, warnings } = await read(`WEBVTT\n\n${pieces.join('')}`)
      return count + warnings.length > 0
    } catch (error) {
      return error instanceof FileFault
    }
  })
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 500 }))
})

test('words before a colon are speech unless they look like a name', async (t) => {
  for (const speech of [
    'The problem is: export fails',
    'Note: twice',
    'Biggest complaint: speed',
    '[Music] la',
    'Step 2: save',
  ]) {
    t.same(await said(vtt('Ada Byrne: One', speech, 'Bo Lund: Two', 'Ada Byrne: Three')), [
      ['Ada Byrne', `One ${speech}`],
      ['Bo Lund', 'Two'],
      ['Ada Byrne', 'Three'],
    ])
  }
  t.match((await read(vtt('Ada Byrne: One', 'Biggest complaint: speed'))).warnings, [
    /as speech.*Biggest complaint/,
  ])
})

test('account names, display names and bracketed names are speakers', async (t) => {
  const labels = [
    'jsmith',
    'ann.lee',
    'kim kato',
    'Jan de Vries',
    'Lee, Ann (she/her)',
    "Bo's iPhone",
    'Dr. Åsa Ek | Acme',
  ]
  const turns = await said(
    vtt(...labels.map((label) => `${label}: hi`), '[Ann Lee] hi', 'Audio shared by Kim Kato: hi'),
  )
  t.same(
    turns,
    [...labels, 'Ann Lee', 'Kim Kato'].map((label) => [label, 'hi']),
  )
})

test('a name with a particle is a speaker even where few cues have a label', async (t) => {
  t.same(await said(vtt('Jan de Vries: a', 'b', 'c', 'd')), [['Jan de Vries', 'a b c d']])
})

test('each line of a cue may have its own speaker, but a wrapped sentence has none', async (t) => {
  t.same(await said(vtt('- Ada: Ready?\n- Bo: Yes', 'Ada: We have a\nsnag: it fails')), [
    ['Ada', 'Ready?'],
    ['Bo', 'Yes'],
    ['Ada', 'We have a snag: it fails'],
  ])
})
