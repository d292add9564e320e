import * as fc from 'fast-check'
import { test } from 'tap'
import { paragraph, table, wordDocument } from '../../test/office.ts'
import { FileFault, readSource } from '../index.ts'
import { isSourceName } from '../read-source.ts'

const read = (content, name = 'a.txt') => readSource({ name, bytes: Buffer.from(content) })
const turns = ({ passages }) => passages.map(({ speaker, text, times }) => [speaker, text, times[0]?.[1]])
const TIMED = [
  ['Ada Byrne', 'Ready?', 1],
  ['Bo', 'At 10:30, yes.', 65],
]
const UNTIMED = TIMED.map(([speaker, text]) => [speaker, text, undefined])

test('every usual place for the name and the time gives the same turns', async (t) => {
  const layouts = [
    (who, at, text) => `${who}  ${at}  \n${text}\n`,
    (who, at, text) => `${who} (${at}):\n${text}\n`,
    (who, at, text) => `${who} [${at}]: ${text}`,
    (who, at, text) => `${who}: [${at}] ${text}`,
    (who, at, text) => `[${at}] ${who}: ${text}`,
    (who, at, text) => `[${who}] 00:${at}\n${text}\n`,
    (who, at, text) => `00:${at} ${who}\n${text}`,
    (who, at, text) => `00:${at}\t${who}:\t${text}`,
    (who, at, text) => `**${who}** (${at}): ${text}\n`,
    (who, at, text) => `00:${at}\n\n${who}: ${text}\n`,
    (who, at, text) => `00:${at},000 --> 00:${at},900\n${who}: ${text}\n`,
  ]
  for (const layout of layouts) {
    const text = `${layout('Ada Byrne', '00:01', 'Ready?')}\n${layout('Bo', '01:05', 'At 10:30, yes.')}`
    t.same(turns(await read(text)), TIMED, JSON.stringify(text))
  }
})

test('a label may be plain, dressed in Markdown or on a line of its own', async (t) => {
  for (const label of ['%: ', '**%:** ', '**%**: ', '- *%*: ', '%:\n', '%:\n\n', '%:\t', '% - ', '%\t']) {
    const text = `${label.replace('%', 'Ada Byrne')}Ready?\n${label.replace('%', 'Bo')}At 10:30,\nyes.`
    t.same(turns(await read(text, 'a.md')), UNTIMED, label)
  }
})

test('names that keep standing alone above speech are speakers', async (t) => {
  const source = await read('**Ada**\nReady?\n\n**Bo**\nYes.\n\n**Ada**\nGood.')
  t.same(
    source.passages.map(({ speaker }) => speaker),
    ['Ada', 'Bo', 'Ada'],
  )
})

test('titles, credits and headings are reported and are nobody’s speech', async (t) => {
  const source = await read(
    '# Call 4\nDate: 3 May\nParticipant: Bo Lund\n\nAda Byrne: Ready?\n\n## Part two\n\nBo: At 10:30, yes.',
    'a.md',
  )
  t.same(turns(source), UNTIMED)
  t.match(source.warnings, [/left out: "Date: 3 May", "Participant: Bo Lund", "Call 4", "Part two"/])
})

test('under a header a colon names nobody, and Otter’s footer is not speech', async (t) => {
  const source = await read(
    'Ada  0:01  \nSee Settings\nSaved Views: none.\n\nAda  1:00:02  \nOdd.\n\nTranscribed by https://otter.ai',
  )
  t.equal(source.format, 'otter')
  t.same(source.passages, [
    {
      speaker: 'Ada',
      text: 'See Settings Saved Views: none. Odd.',
      times: [
        [0, 1],
        [32, 3602],
      ],
    },
  ])
})

test('with no speakers each timed block or paragraph stands alone', async (t) => {
  t.same(turns(await read('0:04\nOne\n\n0:09\nTwo')), [
    [null, 'One', 4],
    [null, 'Two', 9],
  ])
  t.match(await read('One\nmore.\n\nTwo.'), { count: 2, warnings: [/no speakers were found/] })
})

test('a SubRip block without timing is named, and a spoken number is kept', async (t) => {
  const source = await read(
    '1\n00:00:01,000 --> 00:00:02,000\n<i>R & D</i>\n\n2\nLost\n\n3\n00:00:05,000 --> 00:00:06,000\n4\n',
    'a.srt',
  )
  t.same(turns(source), [
    [null, 'R & D', 1],
    [null, '4', 5],
  ])
  t.match(source.warnings, [/a\.srt, line 5: block 2 has no valid timing/])
  await t.rejects(read('Hello', 'a.srt'), /no block has a valid timing/)
})

test('Word transcripts are read in both of Teams’ layouts and as a table', async (t) => {
  const documents = [
    ['0:0:1.0 --> 0:0:2.50\nAda Byrne\nReady?', '0:1:5.20 --> 0:1:7.0\nBo\nAt 10:30, yes.'].map(paragraph),
    [
      'Weekly call',
      '3 May 2024, 10:02AM',
      'Bo started transcription',
      '\nAda Byrne   0:01\nReady?',
      '\nBo   1:05\nAt 10:30, yes.',
    ].map(paragraph),
    [
      table([
        ['Time', 'Speaker', 'Text'],
        ['0:01', 'Ada Byrne', 'Ready?'],
        ['1:05', 'Bo', 'At 10:30, yes.'],
      ]),
    ],
  ]
  for (const blocks of documents) t.same(turns(await read(wordDocument(...blocks), 'a.docx')), TIMED)
})

test('a file is a source by its ending', async (t) => {
  t.same(['A.VTT', 'a.docx', 'a.xlsx', 'a.mp4'].map(isSourceName), [true, true, true, false])
  await t.rejects(read('x', 'a.pdf'), /a\.pdf: a source must be/)
})

test('any text is read into passages with sound times, or refused with a message', async (t) => {
  const piece = fc.constantFrom(
    '\n',
    '\n\n',
    '0:01',
    '  ',
    '\t',
    ' --> ',
    'Ada',
    ': ',
    '[',
    ']',
    '**',
    '# ',
    '1',
    ',',
    '"',
    'so.',
  )
  const property = fc.asyncProperty(
    fc.array(piece, { maxLength: 40, size: 'max' }),
    fc.constantFrom('a.txt', 'a.srt', 'a.csv'),
    async (pieces, name) => {
      try {
        const { passages } = await read(pieces.join(''), name)
        return passages.every(
          ({ text, times }) =>
            text !== '' &&
            times.every(([offset, second]) => offset < text.length && Number.isInteger(second)),
        )
      } catch (error) {
        return error instanceof FileFault
      }
    },
  )
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 1000 }))
})

test('a long run of one thing takes no more than a moment', async (t) => {
  const cue = '00:00:01.000 --> 00:00:02.000\n'
  const openings = {
    'a.vtt': `WEBVTT\n\n${cue}<v`,
    'a.srt': `1\n${cue}<v`,
    'a.txt': 'Ada',
    'a.csv': 'Why?\nx',
  }
  for (const [name, opening] of Object.entries(openings)) {
    for (const run of [' ', '<v ', '[', '1', 'a@', '*', '\u001B]', '\u0301\u0323']) {
      const start = performance.now()
      await read(`${opening}${run.repeat(100_000)}x`, name)
      t.ok(performance.now() - start < 2000, `${name} with "${run}"`)
    }
  }
})

const speakersIn = async (text) => [...new Set((await read(text)).passages.map(({ speaker }) => speaker))]

test('whoever is credited above a transcript is a person, under the label by which they speak', async (t) => {
  for (const [asker, answerer] of [
    ['Interviewer', 'Participant'],
    ['Ada', 'BL'],
  ]) {
    const source = await read(
      `Participant: Bo Lund (nurse)\nCompany: Acme\nInterviewer: Ada Byrne\n\n${asker}: Ready?\n\n${answerer}: Yes.`,
    )
    t.same(source.people, [
      { name: answerer, aliases: ['Bo Lund'], company: 'Acme' },
      { name: asker, aliases: ['Ada Byrne'], role: 'moderator' },
    ])
  }
})

test('facts above a transcript are not speakers, and a first turn without a full stop is', async (t) => {
  const talk = 'Ada: Ready?\n\nBo: Yes.'
  for (const facts of ['**Role:** Nurse\n\n**Company:** Acme Inc.', 'Ward: East\nShift Pattern: Nights'])
    t.same(await speakersIn(`${facts}\n\n${talk}`), ['Ada', 'Bo'])
  t.same(await speakersIn(`Cy: hi\nDi: it broke\n\n${talk}`), ['Cy', 'Di', 'Ada', 'Bo'])
  t.same(await speakersIn(`Role: Nurse\nRole: Admin\n\n${talk}`), ['Ada', 'Bo'])
  t.same(await speakersIn(`Device: Laptop\n\nCy: hi all\n\n${talk}`), ['Cy', 'Ada', 'Bo'])
})

test('Q, I and M are the interviewer, except among letters or initials', async (t) => {
  for (const [asker, other] of ['QA', 'IP', 'IR', 'MP'])
    t.same(await speakersIn(`${asker}: Ready?\n${other}: Yes.`), ['Interviewer', other])
  for (const letters of ['ABC', 'MJ', 'PM', 'QAB'].map((each) => each.split('')))
    t.same(
      await speakersIn(letters.map((letter, at) => `${letter}: So${at ? '.' : '?'}`).join('\n')),
      letters,
    )
})

test('Whisper’s lines, Zoom’s chat and unpadded WebVTT keep their times', async (t) => {
  const texts = [
    '[00:01.000 --> 00:04.000]  Ada Byrne: Ready?\n[01:05.000 --> 01:08.000]  Bo: At 10:30, yes.',
    '00:00:01 From Ada Byrne to Everyone:\n\tReady?\n00:01:05\t From  Bo : At 10:30, yes.',
    'WEBVTT\n\n0:0:1.5 --> 0:0:7.120\n<v Ada Byrne>Ready?\n\n0:1:5.0 --> 0:1:7.0\n<v Bo>At 10:30, yes.',
  ]
  for (const text of texts) t.same(turns(await read(text)), TIMED, text)
})

test('a timestamp within speech is a time and not text', async (t) => {
  t.same((await read('Bo Lund: So [00:01:00] slow (10:30).')).passages, [
    { speaker: 'Bo Lund', text: 'So slow (10:30).', times: [[3, 60]] },
  ])
})
