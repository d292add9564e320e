// Previews and imports a folder through the console, as a browser would, and prints how many quotes matched.
import { ok } from 'node:assert'
import { openAsBlob, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { createBrowser } from '../../../apps/server/src/demo/browser.ts'
import { OWNER, PASSWORD, SLUG } from './workspace.ts'

const [origin = '', folder = ''] = process.argv.slice(2)
const browser = createBrowser(origin)
const path = `/w/${SLUG}/research/new`
let { page } = await browser.submit(await browser.open(path), { email: OWNER, password: PASSWORD })
let matched: string | undefined

for (const action of ['preview', 'import']) {
  const body = new FormData()
  for (const [name, value] of Object.entries({ do: action, title: 'Scale', provenance: 'SYNTHETIC' }))
    body.append(name, value)
  for (const { attributes } of page.querySelectorAll('main [type=hidden]'))
    body.append(attributes.name ?? '', attributes.value ?? '')
  for (const { attributes } of page.querySelectorAll('[name=part] [selected]'))
    body.append('part', attributes.value ?? '')
  for (const name of action === 'preview' ? readdirSync(folder) : [])
    body.append('files', await openAsBlob(join(folder, name)), name)
  ;({ page } = await browser.open(path, { method: 'POST', body }))
  matched ??= /([\d,]+) quotes matched/.exec(page.text)?.[1]
}
ok(page.querySelector('.done')?.text === 'Imported.', 'The import was refused')
console.log(matched?.replaceAll(',', ''))
