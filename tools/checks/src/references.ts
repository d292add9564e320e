import { eventReference } from './event-reference.ts'
import { settingsReference } from './settings-reference.ts'
import { toolReference } from './tool-reference.ts'

const page = (name: string): URL => new URL(`../../../docs/${name}.md`, import.meta.url)

/** The pages that are generated, each with its text. */
export const REFERENCES: [file: URL, text: string][] = [
  [page('tools'), toolReference()],
  [page('settings'), settingsReference()],
  [page('events'), eventReference()],
]
