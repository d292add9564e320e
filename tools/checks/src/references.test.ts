import { readFileSync } from 'node:fs'
import { test } from 'tap'
import { REFERENCES } from './references.ts'

test('the generated pages are what the schemas give; if not, run "npm run docs"', async (t) => {
  for (const [file, text] of REFERENCES) t.equal(readFileSync(file, 'utf8'), text)
})
