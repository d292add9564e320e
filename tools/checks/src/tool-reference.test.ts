import { readFileSync } from 'node:fs'
import { test } from 'tap'
import { REFERENCE_FILE, toolReference } from './tool-reference.ts'

test('the tool reference is what the schemas give; if not, run "npm run docs"', async (t) => {
  t.equal(readFileSync(REFERENCE_FILE, 'utf8'), toolReference())
})
