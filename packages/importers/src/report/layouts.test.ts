import { test } from 'tap'
import { read, recommendations } from '../../test/reading.ts'

/** Each recommendation is expected as "text | finding | severity | quotes". */
function rule(name, ...cases) {
  test(name, async (t) => {
    for (const [text, ...expected] of cases) {
      const found = await recommendations(text)
      t.same(
        found.map((answer) => answer.map((each) => each || '-').join(' | ')),
        expected,
        JSON.stringify(text),
      )
    }
  })
}

rule(
  'a recommendation that is a heading has what stands under it',
  [
    '## Method\nFive calls.\n## Recommendation 1: Fix export\nRows go.\n\nSeverity: High\n\n> Lost.\n## Recommendation 2: Fix login\nIt loops.',
    'Fix export | Rows go. / Severity: High | high | Lost.',
    'Fix login | It loops. | -',
  ],
  [
    '# Study\nIntro.\n## Recommendation 1. Fix export (Low)\n### Evidence\nRows go.\n> Lost.',
    'Fix export (Low) | Rows go. | low | Lost.',
  ],
  [
    '**Recommendation 1: Fix export**\n\nRows go.\n\n**Recommendation 2: Fix login**\n\nIt loops.',
    'Fix export | Rows go. | -',
    'Fix login | It loops. | -',
  ],
)

rule(
  "a finding's subheadings are sides of it",
  [
    '## Finding (High)\nRows go.\n### Evidence\n> Lost.\n### Recommendation\nKeep them.\n\nAll of them.',
    'Keep them.\nAll of them. | Finding (High) / Rows go. | high | Lost.',
  ],
  [
    '## Rows go\n### What we saw\nFour failed.\n### Severity\nMajor\n### Recommendations\n- Keep them\n- Say so\n## Slow\n### Recommendations\n- Hurry',
    'Keep them | Rows go / Four failed. / Major | high',
    'Say so | Rows go / Four failed. / Major | high',
    'Hurry | Slow | -',
  ],
  [
    '## Rows go\nOften.\n## Recommendation\nKeep them.\n## Slow\nVery.\n## Recommendation\nHurry.',
    'Keep them. | Rows go / Often. | -',
    'Hurry. | Slow / Very. | -',
  ],
  [
    '## Rows go\nOften.\n## Recommendations\n- Keep them.\n## Slow\nVery.\n## Recommendations\n- Hurry.',
    'Keep them. | Rows go / Often. | -',
    'Hurry. | Slow / Very. | -',
  ],
  [
    '## Finding 1: Rows go\nOften.\n## Finding 2: Slow\nVery.\n## Recommendations\n- Keep them.',
    'Keep them. | - | -',
  ],
  [
    '## Rows go (Low)\nOften.\n\n**Five of six failed**\n\n> Lost.\n\n**Recommendation**\n\nKeep them.',
    'Keep them. | Rows go (Low) / Often. | low | Lost.',
  ],
  [
    '**Finding 1: Rows go**\nOften.\n\n**Recommendation:** Keep them.\n\n**Finding 2: Slow**\n\nVery.\n\n**Recommendation:**\n\nHurry.',
    'Keep them. | Finding 1: Rows go / Often. | -',
    'Hurry. | Finding 2: Slow / Very. | -',
  ],
)

rule(
  "a heading about a product's own recommendations lists none",
  [
    '# Product recommendations usability study\n## Method\n- Five calls\n## Recommendations\n- Hurry',
    'Hurry | - | -',
  ],
  ['# Product recommendations\n- Five calls\n## 4. Recommendations and next steps\n- Hurry', 'Hurry | - | -'],
  ['## Users ignore the Recommended products carousel\n- Nobody clicked'],
  ['## Users ignore recommendations\n- Nobody clicked\n## Recommendations to friends are rare\n- One did'],
  ['## Recommendations for you is ignored\n- Nobody clicked'],
  ['## Checkout recommendations\n- Hurry\n## Other recommendations\n- Wait', 'Hurry | - | -', 'Wait | - | -'],
  ['RECOMMENDATIONS\n\n• Hurry\n• Wait', 'Hurry | - | -', 'Wait | - | -'],
)

rule(
  'under a recommendations heading, a subheading is a recommendation unless it only groups',
  [
    '## Recommendations\n### 1. Fix export\n- Four failed\n- Severity: low\n### 2. Fix login',
    'Fix export | Four failed / Severity: low | low',
    'Fix login | - | -',
  ],
  [
    '## Recommendations\n### Navigation\n- Tabs on top\n### High priority\n- Hurry\n### 2. Search results\n- Show dates',
    'Tabs on top | - | -',
    'Hurry | - | high',
    'Show dates | - | -',
  ],
  [
    '## Recommendations\n### Low priority\n#### Export only the filtered rows\n- Four failed',
    'Export only the filtered rows | Four failed | low',
  ],
  ['## Recommendations\n**High priority**\n- Hurry\n\n**Low**\n- Wait', 'Hurry | - | high', 'Wait | - | low'],
  [
    '## Recommendations\nHigh priority:\n- Hurry\n\nLow priority:\n- Wait',
    'Hurry | - | high',
    'Wait | - | low',
  ],
  [
    '## Recommendations\n1. **Keep rows.** All of them.\n   - Why: four failed\n   - Priority: High\n2. Hurry',
    'Keep rows. All of them. | Why: four failed / Priority: High | high',
    'Hurry | - | -',
  ],
  ['## Recommendations\nWe suggest:\n\nKeep rows.\n\nHurry.', 'Keep rows. | - | -', 'Hurry. | - | -'],
)

rule(
  "a table's rows are recommendations, each with its finding",
  [
    '| # | Issue | Quote | Severity | Recommendation |\n|-|-|-|-|-|\n| 1 | Rows go | "Lost." | Major | Keep them |\n| 2 | Fine | | | n/a |',
    'Keep them | Rows go | high | "Lost."',
  ],
  [
    '## Recommendations\n| Priority | What | Effort |\n|-|-|-|\n| High | Keep the rows | S |\n| Low | Hurry up | M |',
    'Keep the rows | - | high',
    'Hurry up | - | low',
  ],
  [
    '## Rows go\n| Finding | Four lost rows |\n|-|-|\n| Severity | Low |\n| Recommendation | Keep them |',
    'Keep them | Finding: Four lost rows / Severity: Low | low',
  ],
  ['## Results\n| Task | Likelihood to recommend |\n|-|-|\n| Export | 4 |'],
)

rule(
  'a pointer or a placeholder is no recommendation',
  [
    'Recommendations: see section 4.\n\n## 4. Recommendations\n- Hurry\n- Wait',
    'Hurry | - | -',
    'Wait | - | -',
  ],
  ['Recommendations: see section 4.\n\n- Hurry', 'Hurry | - | -'],
  ...['None needed.', 'TBD', 'N/A', 'No change needed', 'None – it works.', 'Same as above.', '(none)'].map(
    (none) => [`Recommendation: ${none}`],
  ),
  ['Recommendation: See whether it helps.', 'See whether it helps. | - | -'],
  ['Recommendation: None of the tabs should hide.', 'None of the tabs should hide. | - | -'],
)

rule(
  'what follows a recommendation belongs to it until another finding begins',
  [
    'Recommendation: Redesign the dialog.\n- Bigger\n- Calmer\n\nRecommendation: Add docs.',
    'Redesign the dialog.\n- Bigger\n- Calmer | - | -',
    'Add docs. | - | -',
  ],
  [
    '## Rows go\nRecommendation: Keep them.\n\nFour failed.\n\n> Lost.',
    'Keep them. | Rows go / Four failed. | - | Lost.',
  ],
  [
    '## Rows go\nOften. (H)\n\n> Lost.\n\nRecommendation: Keep them.\n\nNobody is told.\n\nRecommendation: Say so.',
    'Keep them. | Rows go / Often. (H) | high | Lost.',
    'Say so. | Rows go / Nobody is told. | high | Lost.',
  ],
  [
    '- Rows go\n\nRecommendation: Keep them.\n\n- Slow\n\nRecommendation: Hurry.',
    'Keep them. | Rows go | -',
    'Hurry. | Slow | -',
  ],
  [
    'Finding: Rows go\nSeverity: High\nRecommendation: Keep them\nQuote: "It lost them all."\n\nFinding: Slow\nRecommendation: Hurry',
    'Keep them | Finding: Rows go / Severity: High | high | "It lost them all."',
    'Hurry | Finding: Slow | -',
  ],
  [
    '### Rows go\n- **Severity:** Low\n- **Evidence:** four failed\n- **Recommendation:** Keep them',
    'Keep them | Rows go / Severity: Low / Evidence: four failed | low',
  ],
  [
    '- Export\n  - Rows go (H)\n    Recommendation: Keep them\n  - Slow\n    Recommendation: Hurry',
    'Keep them | Export / Rows go (H) | high',
    'Hurry | Slow | -',
  ],
  ['1. Rows go. **Recommendation:** Keep them.\n2. Fine.', 'Keep them. | Rows go. | -'],
  ['## Slow\nVery.\n\n> 💡 **Recommendation:** Hurry.\n---', 'Hurry. | Slow / Very. | -'],
)

rule(
  'a stated severity outranks a tag, and a bracketed size is none',
  [
    'Sizes (S), (M) and (L) look alike\n\nSeverity: Critical\n\nRecommendation: Label (M) in words.',
    'Label (M) in words. | Sizes (S), (M) and (L) look alike / Severity: Critical | critical',
  ],
  ['Recommendation: Label (S), (M) and (L)', 'Label (S), (M) and (L) | - | -'],
  ['## Critical issues\n### Slow\nRecommendation: Hurry.', 'Hurry. | Slow | critical'],
  ['## Slow\nSeverity: 3 (Major)\n\nRecommendation: Hurry.', 'Hurry. | Slow / Severity: 3 (Major) | high'],
)

const made = '## Rows go\nRecommendation: Export only the filtered rows, as CSV.\n'
rule(
  'a recommendation that a summary repeats counts once, and the same words under two findings twice',
  ...[
    `${made}## Summary of recommendations\n1. Export only filtered rows (finding 1)`,
    `${made}## Conclusion\nTo sum up.\n\nRecommendation: Export only the filtered rows, as CSV.`,
    `## Top recommendations\n- Rows: export only the filtered rows\n${made}`,
    `${made}## Summary\n| Finding | Recommendation |\n|-|-|\n| Rows | Export only the filtered rows |`,
  ].map((text) => [text, 'Export only the filtered rows, as CSV. | Rows go | -']),
  [
    `${made}## Recommendations\n- Do not export the filtered rows`,
    'Export only the filtered rows, as CSV. | Rows go | -',
    'Do not export the filtered rows | - | -',
  ],
  [
    '## Slow\nRecommendation: Watch it.\n## Grey\nRecommendation: Watch it.',
    'Watch it. | Slow | -',
    'Watch it. | Grey | -',
  ],
)

test('a listed recommendation that repeats none is pointed out, since it may be a paraphrase', async (t) => {
  t.match((await read(`${made}## Recommendations\n- Respect the filter`)).warnings, [
    /line 4: .*counts as one more/,
  ])
})

rule(
  'a list of recommendations is known however it is introduced, and shares the evidence after it',
  ['## Slow\n- **Recommendations**\n  - Cache\n  - Index', 'Cache | Slow | -', 'Index | Slow | -'],
  ['## Recommendations\nWe suggest the following changes.\n\nAdd search.', 'Add search. | - | -'],
  ['## Recommendations\n- _Add search_\n- _Fix export_', 'Add search | - | -', 'Fix export | - | -'],
  [
    '## Slow\n**Recommendations:**\n1. Cache\n2. Index\n\n**Evidence:**\n- Four waited\n- "So slow."',
    'Cache | Slow / Four waited | - | "So slow."',
    'Index | Slow / Four waited | - | "So slow."',
  ],
)

rule('bullets after a recommendation detail it, even when its finding ends in bullets', [
  '## Dialog\nPeople got lost.\n- Four quit\n\nRecommendation: Redesign it.\n- Bigger\n\nRecommendation: Add docs.',
  'Redesign it.\n- Bigger | Dialog / People got lost. / Four quit | -',
  'Add docs. | Dialog / People got lost. / Four quit | -',
])

test('speech within a sentence is a quote of the same finding, and a label is not', async (t) => {
  const cases = [
    ['Ada said "it takes too long" and left.', 'Ada'],
    ['She gave up: “it takes too long” (P3).', 'P3'],
    ['Slow. "it takes too long" said Ada Byrne of it.', 'Ada Byrne'],
    ['One participant told us, "it takes too long" twice.', undefined],
  ]
  for (const [text, attribution] of cases) {
    const { fields } = await read(`## Export\n${text}\n\nRecommendation: Hurry.`)
    t.same(
      [fields[2].spoken, fields[2].attribution, fields[3].quotes],
      ['it takes too long', attribution, [2]],
      text,
    )
  }
  for (const text of [
    'Ada missed the "Export all rows" button.',
    'The error said "Something went wrong" twice.',
    'Few found "Export all rows" (P3).',
  ])
    t.notOk(
      (await read(text)).fields.some(({ kind }) => kind === 'quote'),
      text,
    )
})

rule('a severity after a repeat does not make it another recommendation', [
  '## Export\nSlow.\n\nRecommendation: Show progress.\n## Summary of recommendations\n1. **Show progress** – High',
  'Show progress. | Export / Slow. | high',
])
