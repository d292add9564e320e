import type { Command } from '@commander-js/extra-typings'
import {
  eraseParticipant,
  type ErasurePreview,
  finishErasures,
  listParticipants,
  previewErasure,
} from '@throughline/research'
import { anId, each, keepHeapSmall, leaf, printing } from './command.ts'
import { inWorkspace } from './operator.ts'
import { confirm, counted, inert, table } from './terminal.ts'

const EXAMPLES_SHOWN = 20

const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ')

function linesOf(preview: ErasurePreview, chosen: readonly string[]): string[] {
  const { name, pseudonym, studies, removed, rewritten, examples, unmatchedQuotes, spellings, namesakes } =
    preview
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [heading, ...lines.map((line) => `  ${oneLine(line)}`)] : []
  return [
    `${name} (${pseudonym}), in: ${studies.map(({ title }) => title).join('; ')}`,
    `Removed: their roster entries, ${counted(removed.passages, 'passage')}, ${counted(removed.evidence, 'citation')} and ${counted(removed.quotes, 'quote')} in reports.`,
    ...section(
      `Rewritten: ${counted(rewritten, 'text')} naming or quoting them, such as`,
      examples
        .slice(0, EXAMPLES_SHOWN)
        .map(({ place, before, erased, after }) => `${place}: ${before}«${erased}»${after}`),
    ),
    ...section(
      'Unmatched quotes, which may be theirs. To erase one, add --quote ID. Later it can go only with its study:',
      unmatchedQuotes.map(({ id, text }) => `${id} ${chosen.includes(id) ? '(erased)' : '(kept)'} ${text}`),
    ),
    ...section(
      'Words that resemble their name, and stay unless they are first made aliases on the roster:',
      spellings,
    ),
    ...section(
      'Other participants of this name, who are not erased:',
      namesakes.map(({ participantId, title }) => `${participantId} in ${title}`),
    ),
  ]
}

export function participantCommands(program: Command): void {
  const group = program
    .command('participant')
    .description('see who is behind each pseudonym, and erase someone')
    .hook('preAction', keepHeapSmall)

  leaf(group, 'list', 'list the participants')
    .argument('<slug>')
    .action(
      printing(async (slug) =>
        table(
          await inWorkspace(slug, ({ db, caller }) =>
            listParticipants(db, caller)
              .map(({ item }) => item)
              .toSorted((one, other) => Number(one.moderator) - Number(other.moderator)),
          ),
          {
            ID: (row) => row.participantId,
            PSEUDONYM: (row) => row.pseudonym,
            SOURCES: (row) => row.sources.length,
            NAME: (row) => row.name,
            EMAIL: (row) => row.email,
          },
          'No participants yet. They come from transcripts and rosters.',
        ),
      ),
    )

  leaf(group, 'erase', "erase a participant's words and name from the workspace")
    .argument('<slug>')
    .argument('<participant-id>', 'from "participant list"', anId)
    .option('--quote <id>', "one of the preview's unmatched quotes that is theirs (may be repeated)", each)
    .option('--dry-run', 'show what would go, and erase nothing')
    .option('--yes', 'do not ask')
    .action(
      printing((slug, participantId, { quote = [], dryRun, yes }) =>
        inWorkspace(slug, async ({ research, caller }) => {
          const done =
            'Erased. Backups and earlier exports with payloads still hold them, and so may the agents that read their quotes.'
          if (
            !dryRun &&
            (await finishErasures(
              research,
              (pending) =>
                pending.workspaceId === caller.workspaceId && pending.participantId === participantId,
            )) > 0
          )
            return {
              json: { participantId, erased: true },
              lines: [`Their erasure had been cut short. ${done}`],
            }
          const preview = await previewErasure(research, caller, participantId, {
            searches: dryRun === true || !yes,
          })
          const lines = linesOf(preview, quote)
          if (dryRun)
            return {
              json: { ...preview, erased: false },
              lines: [...lines, 'This was a dry run, and nothing was erased.'],
            }
          if (!yes) console.error(inert(lines.join('\n')))
          await confirm(`Erase ${preview.name}, for good?`, yes)
          await eraseParticipant(research, caller, participantId, quote)
          // What is printed now may be kept in a log, so it repeats nothing of theirs.
          const { removed, unmatchedQuotes, namesakes } = preview
          const kept = unmatchedQuotes.filter(({ id }) => !quote.includes(id)).length
          const left = [
            kept > 0 && `${counted(kept, 'unmatched quote')} stayed, and may be theirs.`,
            ...namesakes.map(
              (namesake) => `Participant ${namesake.participantId} has the same name, and is not erased.`,
            ),
          ]
          return {
            json: {
              participantId,
              erased: true,
              removed,
              unmatchedQuotesKept: kept,
              namesakes: namesakes.map((namesake) => namesake.participantId),
            },
            lines: [done, ...left.filter((line) => line !== false)],
          }
        }),
      ),
    )
}
