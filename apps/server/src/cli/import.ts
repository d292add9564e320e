import type { Command } from '@commander-js/extra-typings'
import { PROVENANCES, Refusal } from '@throughline/events'
import { importResearch, type ImportResult } from '@throughline/research'
import { anId, each, leaf, printing, wordOf } from './command.ts'
import { inWorkspace } from './operator.ts'
import { counted, progressOf } from './terminal.ts'

function sourceLines({
  file,
  speakers,
  turns,
  responses,
  highlights,
  columns,
}: ImportResult['sources'][number]): string[] {
  const counts = Object.entries({
    speaker: turns === undefined ? undefined : speakers,
    turn: turns,
    response: responses,
    highlight: highlights,
  })
  const hidden = columns.filter(({ use }) => use === 'identity').map(({ header }) => header)
  return [
    `${file}: ${counts.flatMap(([noun, count]) => (count === undefined ? [] : counted(count, noun))).join(', ')}`,
    ...(hidden.length > 0 ? [`  Kept from agents, since they identify people: ${hidden.join(', ')}`] : []),
  ]
}

const MOST_PEOPLE_SHOWN = 30

function summary(result: ImportResult, hasReport: boolean, inFull: boolean): string[] {
  const { sources, participants, recommendations, withdrawn, quotes, reportVersion, warnings } = result
  const people = participants
    .slice(0, inFull ? undefined : MOST_PEOPLE_SHOWN)
    .map(({ pseudonym, name }) => `${name} (${pseudonym})`)
  if (people.length < participants.length) people.push(`${participants.length - people.length} more`)
  const changes = ['new', 'changed', 'same'].map(
    (kind) => `${recommendations.filter(({ change }) => change === kind).length} ${kind}`,
  )
  const since = (reportVersion ?? 0) > 1 ? ` (${changes.join(', ')}, ${withdrawn.length} withdrawn)` : ''
  const report = `Report: ${counted(recommendations.length, 'recommendation')}${since}, ${counted(quotes.matched, 'quote')} matched, ${quotes.unmatched} unmatched`
  return [
    ...sources.flatMap(sourceLines),
    ...(people.length > 0 ? [`People: ${people.join(', ')}`] : []),
    ...(hasReport ? [report] : []),
    ...(inFull ? recommendations : []).map(({ text, severity, closed, citationIds }, index) => {
      const notes = [severity, closed && 'closed', counted(citationIds.length, 'citation')].filter(Boolean)
      return `  ${index + 1}. ${text} (${notes.join(', ')})`
    }),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ]
}

function outcome(
  { researchId, reportVersion, changed, status, recommendations }: ImportResult,
  slug: string,
  dryRun: boolean,
): string[] {
  if (!changed) return [`Nothing changed: research ${researchId} already has all of this.`]
  if (dryRun) return ['This was a dry run, and nothing was stored. Run it again without --dry-run to import.']
  const imported = `Imported into research ${researchId}${reportVersion === null ? '' : `, report version ${reportVersion}`}.`
  if (reportVersion === null)
    return [
      imported,
      `Next, add a report: throughline research import ${slug} --research ${researchId} --report FILE`,
    ]
  if (status === 'completed')
    return recommendations.length > 0
      ? [imported, `See its work with "throughline task list ${slug}".`]
      : [imported]
  return [
    imported,
    `It is a draft. To offer its recommendations as work: throughline research complete ${slug} ${researchId}`,
  ]
}

export function importCommand(research: Command): void {
  leaf(research, 'import', 'create a study from files, or add sources or a report version to one')
    .argument('<slug>')
    .argument('[sources...]', 'transcripts, surveys, notes or highlights, or folders of them')
    .option('--title <title>', "a new study's title")
    .option('--goal <goal>', 'what a new study set out to learn')
    .option(
      '--provenance <provenance>',
      `what these files rest on: ${PROVENANCES.join(', ')}`,
      wordOf(PROVENANCES),
    )
    .option('--research <id>', 'the study to add to', anId)
    .option('--report <file>', 'a report: Markdown, Word, a findings sheet or JSON')
    .option('--label <label>', 'what the report calls a recommendation, such as "Next step"')
    .option(
      '--roster <file>',
      'a table of people: name, and any of email, phone, company, aliases, role, pseudonym',
    )
    .option('--moderator <name>', 'a speaker whose words are not evidence (may be repeated)', each)
    .option('--complete', 'complete the study, which offers its recommendations as work')
    .option('--dry-run', 'show what would be stored, and store nothing')
    .action(
      printing(async (slug, sources, options) => {
        const {
          title,
          goal,
          provenance,
          report,
          roster,
          moderator = [],
          complete = false,
          dryRun = false,
        } = options
        if (options.research === undefined && (title === undefined || provenance === undefined)) {
          throw new Refusal(400, `A new study needs ${title === undefined ? '--title' : '--provenance'}`, {
            hint: `Give --title and --provenance (${PROVENANCES.join(', ')}), or --research ID to add to a study.`,
          })
        }
        if (sources.length + moderator.length === 0 && (report ?? roster) === undefined) {
          throw new Refusal(400, 'Nothing to import', { hint: 'Give sources, --report or --roster.' })
        }
        const { readFiles } = await import('../material.ts')
        const files = await readFiles(
          { sources, report, roster },
          { label: options.label, onProgress: progressOf('Reading') },
        )
        const material = {
          ...files,
          researchId: options.research,
          title,
          goal,
          provenance,
          moderators: moderator,
          complete,
        }
        const result = await inWorkspace(slug, (at) =>
          importResearch(at.research, at.caller, material, { dryRun, onProgress: progressOf('Storing') }),
        )
        return {
          json: result,
          lines: [...summary(result, files.report !== undefined, dryRun), ...outcome(result, slug, dryRun)],
        }
      }),
    )
}
