import type { Command } from '@commander-js/extra-typings'
import { PROVENANCES, Refusal } from '@throughline/events'
import { importResearch, type ImportResult } from '@throughline/research'
import { each, leaf, lowerCase, printing, wordOf } from './command.ts'
import { inWorkspace } from './operator.ts'
import { counted } from './terminal.ts'

function summary(
  { sources, recommendations, quotes, warnings }: ImportResult,
  hasReport: boolean,
  inFull: boolean,
): string[] {
  const report = `Report: ${counted(recommendations.length, 'recommendation')}, ${counted(quotes.matched, 'quote')} matched, ${quotes.unmatched} unmatched`
  return [
    ...sources.map(
      ({ file, speakers, turns }) => `${file}: ${counted(speakers, 'speaker')}, ${counted(turns, 'turn')}`,
    ),
    ...(hasReport ? [report] : []),
    ...(inFull ? recommendations : []).map(
      ({ text, severity }, index) => `  ${index + 1}. ${severity ? `[${severity}] ` : ''}${text}`,
    ),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ]
}

function outcome(
  { researchId, reportVersion, changed, status }: ImportResult,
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
  if (status === 'completed') return [imported, 'Its recommendations are offered to agents as work.']
  return [
    imported,
    `It is a draft. To offer its recommendations as work: throughline research complete ${slug} ${researchId}`,
  ]
}

export function importCommand(research: Command): void {
  leaf(research, 'import', 'create a study from files, or add sources or a report version to one')
    .argument('<slug>')
    .argument('[sources...]', 'WebVTT transcripts')
    .option('--title <title>', "a new study's title")
    .option('--goal <goal>', 'what a new study set out to learn')
    .option(
      '--provenance <provenance>',
      `what these files rest on: ${PROVENANCES.join(', ')}`,
      wordOf(PROVENANCES),
    )
    .option('--research <id>', 'the study to add to', lowerCase)
    .option('--report <file>', 'a Markdown report')
    .option(
      '--roster <file>',
      'a CSV of people: name, and any of email, phone, company, aliases, role, pseudonym',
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
          throw new Refusal(400, 'Nothing to import', { hint: 'Give transcripts, --report or --roster.' })
        }
        const { readFiles } = await import('../material.ts')
        const files = await readFiles({ sources, report, roster })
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
          importResearch(at.research, at.caller, material, { dryRun }),
        )
        return {
          json: result,
          lines: [...summary(result, report !== undefined, dryRun), ...outcome(result, slug, dryRun)],
        }
      }),
    )
}
