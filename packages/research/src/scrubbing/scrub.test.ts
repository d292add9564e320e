import * as fc from 'fast-check'
import { test } from 'tap'
import { scrub } from './scrub.ts'
import { termsOf } from './terms.ts'

function scrubberOf(...people) {
  const terms = new Map(
    people.flatMap((person, index) =>
      termsOf(person).map(({ phrase, kind }) => [phrase, kind === 'name' ? `P${index + 1}` : `[${kind}]`]),
    ),
  )
  const lexicon = {
    beginnings: () => new Set([...terms.keys()].map((phrase) => phrase.split(' ')[0])),
    replacement: (phrase) => terms.get(phrase),
  }
  return (text) => scrub(text, lexicon)
}

const scrubbed = scrubberOf(
  {
    name: "Dr. Zoë O'Brien-Łęcka (she/her)",
    aliases: ['Zozo'],
    phone: '+44 20 7946 0958',
    company: 'Harbour Lane Ltd',
  },
  { name: 'Will Price' },
  { name: 'May van der Berg' },
  { name: '王小明' },
  { name: 'Don McAllister' },
  { name: 'Van Le', company: 'The Home Depot; Initech Software Ltd; Target; Student' },
  { name: 'Jürgen Müller', phone: '415 555 0142' },
)

test('a personal value is replaced however it is written', async (t) => {
  for (const [text, expected] of [
    ["Zoë O'Brien-Łęcka said so", 'P1 said so'],
    ["ZOE's screen, and o’brien’s", "P1's screen, and P1’s"],
    ['Zoe\u0308 and Lecka and zozo', 'P1 and P1 and P1'],
    ['Will said it. Ask Price, or will price.', 'P2 said it. Ask P2, or P2.'],
    ["May's laptop; Berg's", "P3's laptop; P3's"],
    ['我和王小明谈过，小明说', '我和P4谈过，P4说'],
    [
      'Will hates it. May left. Price really tried. Dr. Price went. Will, can you?',
      'P2 hates it. P3 left. P2 really tried. Dr. P2 went. P2, can you?',
    ],
    ['Van said so, and Ms Le agreed', 'P6 said so, and Ms P6 agreed'],
    ['so will said no, thanks may, and the notes of May', 'so P2 said no, thanks P3, and the notes of P3'],
    ['Juergen Mueller, @wprice, 415 - 555 - 0142', 'P7, @P2, [phone]'],
    ['Home Depot, Initech and Target', '[company], [company] and [company]'],
    [
      'Call me on 467 3395 or +44 (0)20 7946 0000 x12, or try (602)272-9781.',
      'Call me on [phone] or [phone], or try [phone].',
    ],
    ['Cards 4111 1111 1111 1111 12/29 and 378282246310005', 'Cards [card] 12/29 and [card]'],
    ['Pay DE89 3704 0044 0532 0130 00 now, or gb82west12345698765432', 'Pay [iban] now, or [iban]'],
    ['It is 078-05-1120, from 192.0.2.17 or 2001:db8::7.', 'It is [ssn], from [ip] or [ip].'],
    [
      'CallWithDonMcAllister_2.vtt, mcallister, dmcallister, will_notes.vtt',
      'CallWithP5_2.vtt, P5, P5, P2_notes.vtt',
    ],
    ['Ring (020) 7946-0958 or 02079460958.', 'Ring [phone] or [phone].'],
    ['At harbour lane, or Harbour Lane Ltd.', 'At [company], or [company].'],
    ["Write to zoe.o'brien+x@mail.example.co.uk.", 'Write to [email].'],
  ]) {
    t.equal(scrubbed(text), expected)
  }
})

test('everyday words, prices, dates and versions stay', async (t) => {
  for (const text of [
    "It will work, and the price may drop. I don't mind. Don't go.",
    'Will you help? May I ask? In May, or on May 5.',
    'She drove a van down the lane to the doctor.',
    'Will users pay? May need more.',
    'Price range is wide. We met on 12.03.24 10 am.',
    'A student missed the tap target in the software.',
    'From 2019-2023, at 10:30:15 on 02.01.2027 or 1/2/2027 09:30, 10 000 000 users paid €1.250.000 or 3.1415926.',
    'Sizes 10 20 30 40, steps 1 2 3 4 5 6 7, build 10.0.19045.3570, v1.2.3.4, version 12.4.0.1, ticket #2025550199, std::vector.',
    'Version 10.2.3 cost $1,299.00 on 2027-01-02, order 12345678, @here.',
  ]) {
    t.equal(scrubbed(text), text)
  }
})

test('no name survives, whatever surrounds it', async (t) => {
  const word = fc.stringMatching(/^[A-Z][a-zéøñ]{4,8}q$/)
  const gap = fc.constantFrom(' ', '\n', ', ', '_', '-', '"', '(', '’s ', '2', '…', '/', 'の')
  const property = fc.property(
    word,
    word,
    fc.array(fc.tuple(fc.nat(3), gap), { minLength: 1 }),
    (first, last, uses) => {
      const forms = [first, last.toUpperCase(), `${first} ${last}`.toLowerCase(), first.normalize('NFD')]
      return !/q/i.test(
        scrubberOf({ name: `${first} ${last}` })(uses.map(([form, after]) => forms[form] + after).join('')),
      )
    },
  )
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 500 }))
})
