import { deepEqual, equal, match, ok, throws } from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export type Run = (cwd: string, command: string, ...args: string[]) => string

/** Follows docs/projections.md, as the installed package has it, in a folder whose `data` has the workspace acme. */
export function tryProjection(run: Run, prefix: string, archive: string, tsc: string): void {
  const page = readFileSync(join(prefix, 'lib/node_modules/throughline/docs/projections.md'), 'utf8')
  const blocks = (language: string): string[] =>
    Array.from(page.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g')), ([, text = '']) => text)
  const [[module, test], [commands, , typeCheck]] = [blocks('ts'), blocks('sh')]
  ok(module && test && commands && typeCheck)
  const save = (file: string, text: string): void => writeFileSync(join(prefix, file), text)

  mkdirSync(join(prefix, 'projections'))
  save('projections/claims.ts', module)
  const printed = run(prefix, 'sh', '-ec', `PATH="$PWD/bin:$PATH"\n${commands}`)
  deepEqual(printed.trim().split(/\s+/), ['claims', '0'])

  save('package.json', '{ "type": "module", "private": true }')
  run(prefix, 'npm', 'install', '--ignore-scripts', archive)
  save('projections/claims.test.ts', test)
  match(run(join(prefix, 'projections'), 'node', '--test', '--test-reporter=tap'), /^# pass 1$/m)

  const checkTypes = (): string => run(prefix, 'sh', '-ec', typeCheck.replace('npx tsc', '"$0"'), tsc)
  equal(checkTypes(), '')
  save(
    'projections/claims.ts',
    module.replace('data.runId', 'data.runid').replace('input.fromAttempt', 'input.from'),
  )
  throws(checkTypes, { stdout: /'runid' does not exist[^]*'from' does not exist/ })
}
