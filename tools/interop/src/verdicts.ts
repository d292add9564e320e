import { deepEqual, ok } from 'node:assert/strict'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

/** The checks that do not pass, by scenario and verdict. Any other verdict on any check is a failure. */
const EXPECTED: Record<string, Record<string, string[]>> = {
  'server-stateless': {
    // These call tools that only the suite's own fixture server has.
    FAILURE: [
      'sep-2575-server-rejects-undeclared-capability',
      'sep-2575-missing-capability-http-400',
      'sep-2575-http-server-no-independent-requests-on-stream',
      'sep-2575-server-no-log-without-loglevel',
    ],
    // The suite leaves these out for a server that offers no subscriptions.
    SKIPPED: [
      'sep-2575-server-sends-subscription-ack',
      'sep-2575-server-tags-subscription-id',
      'sep-2575-server-honors-notification-filter',
      'sep-2575-server-sends-prompts-list-changed-on-subscription',
      'sep-2575-server-sends-tools-list-changed-on-subscription',
    ],
  },
  // These need the fixture server's prompts and resources.
  caching: {
    FAILURE: [
      'sep-2549-prompts-list-caching-hints',
      'sep-2549-resources-list-caching-hints',
      'sep-2549-resources-templates-list-caching-hints',
    ],
    SKIPPED: ['sep-2549-resources-read-caching-hints'],
  },
  // Offered metadata documents, clients stop registering, and a server with no way out cannot fetch theirs.
  'authorization-server-metadata-endpoint': { WARNING: ['authorization-server-metadata-cimd'] },
}

const Checks = z.array(z.object({ id: z.string(), status: z.string(), errorMessage: z.string().optional() }))

/** Judges the results that the suite saved in a folder, and sums them up. */
export function judge(folder: string, scenario: string): string {
  const checks = globSync(join(folder, `*${scenario}*/checks.json`))
    .flatMap((file) => Checks.parse(JSON.parse(readFileSync(file, 'utf8'))))
    .filter(({ status }) => status !== 'INFO')
  const others = checks.filter(({ status }) => status !== 'SUCCESS')
  const found = others.map(({ status, id }) => `${status} ${id}`)
  const expected = Object.entries(EXPECTED[scenario] ?? {}).flatMap(([status, ids]) =>
    ids.map((id) => `${status} ${id}`),
  )
  deepEqual(
    found.toSorted(),
    expected.toSorted(),
    `Other verdicts than expected: ${JSON.stringify(others, null, 2)}`,
  )
  const passed = checks.length - others.length
  ok(passed > 0, `${scenario} passed no check`)
  return [`${scenario}: ${passed} passed`, ...found].join('\n    as expected: ')
}
