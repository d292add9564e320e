import { type Setting, SETTINGS } from '@throughline/server'
import { code } from './schema-tables.ts'

const INTRODUCTION = `# Settings

<!-- Generated from the settings' table by \`npm run docs\`. -->

Settings are environment variables. A bad or unknown \`THROUGHLINE_*\` variable stops the program with its name. One that is
marked as a secret may come from a file instead: add \`_FILE\` to its name, and give the path.

| \`THROUGHLINE_…\` | Default | Meaning | Must be |
|---|---|---|---|`

export function settingsReference(): string {
  const rows = Object.entries<Setting<unknown>>(SETTINGS).map(
    ([name, { reader, meaning, fallback, isSecret }]) =>
      `| ${code(name)}${isSecret ? ' (secret)' : ''} | ${fallback === undefined ? '' : code(fallback)} | ${meaning} | ${reader[0]} |`,
  )
  return `${[INTRODUCTION, ...rows].join('\n')}\n`
}
