import { fileURLToPath } from 'node:url'
import type { Caller } from '@throughline/events'
import { importResearch, type ImportResult, type ResearchContext } from '@throughline/research'
import { readFiles } from './material.ts'
import { ROOT } from './product.ts'

const FOLDER = fileURLToPath(new URL('examples/sample-study', ROOT))

export async function loadSample(research: ResearchContext, caller: Caller): Promise<ImportResult> {
  const files = await readFiles({ sources: [FOLDER] })
  return importResearch(research, caller, {
    ...files,
    title: 'Sample study: sending and chasing invoices',
    goal: 'Learn why small businesses that use Tallyfold are paid late, and what the product can do about it.',
    provenance: 'SYNTHETIC',
    moderators: [],
    complete: true,
  })
}
