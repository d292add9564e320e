import type { Command } from '@commander-js/extra-typings'
import { EVERYTHING } from '@throughline/events'
import {
  completeResearch,
  deleteResearch,
  getResearch,
  listResearches,
  listSources,
  removeSource,
} from '@throughline/research'
import { keepHeapSmall, leaf, anId, printing } from './command.ts'
import { importCommand } from './import.ts'
import { inWorkspace } from './operator.ts'
import { confirm, counted, table } from './terminal.ts'

export function researchCommands(program: Command): void {
  const group = program.command('research').description('import and manage studies')
  const onStudy = (name: string, description: string) =>
    leaf(group, name, description).argument('<slug>').argument('<id>', "the study's id", anId)

  importCommand(group)

  leaf(group, 'list', 'list the studies')
    .argument('<slug>')
    .action(
      printing(async (slug) =>
        table(
          await inWorkspace(slug, ({ db, caller }) =>
            listResearches(db, caller, {}, EVERYTHING).map(({ item }) => item),
          ),
          {
            ID: (each) => each.researchId,
            STATUS: (each) => each.status,
            PROVENANCE: (each) => each.provenance,
            REPORT: (each) => each.reportVersion,
            TITLE: (each) => each.title,
          },
          'No studies yet. Add one with "throughline research import".',
        ),
      ),
    )

  onStudy('show', 'show a study and its sources').action(
    printing((slug, id) =>
      inWorkspace(slug, ({ db, caller }) => {
        const study = getResearch(db, caller, id)
        const sources = listSources(db, caller, id).map(({ fingerprint: _, ...source }) => source)
        const { participants, evidence, recommendations } = study.counts
        const listed = table(
          sources,
          {
            SOURCE: (each) => each.sourceId,
            PROVENANCE: (each) => each.provenance,
            LABEL: (each) => each.label,
          },
          'No sources.',
        )
        const counts = [
          counted(participants, 'participant'),
          counted(evidence, 'cited quote'),
          counted(recommendations, 'recommendation'),
        ]
        return {
          json: { ...study, sources },
          lines: [
            `${study.title} (${study.status}, ${study.provenance})`,
            counts.join(', '),
            '',
            ...listed.lines,
          ],
        }
      }),
    ),
  )

  onStudy('complete', 'complete a study: viewers see it, and its recommendations are offered as work').action(
    printing(async (slug, id) => {
      await inWorkspace(slug, ({ research, caller }) => completeResearch(research, caller, id))
      return {
        json: { researchId: id, status: 'completed' },
        lines: [`Completed. See its work with "throughline task list ${slug}".`],
      }
    }),
  )

  onStudy('delete', 'delete a study and erase its text')
    .hook('preAction', keepHeapSmall)
    .option('--yes', 'do not ask')
    .action(
      printing((slug, id, { yes }) =>
        inWorkspace(slug, async ({ db, research, caller }) => {
          await confirm(
            `Delete "${getResearch(db, caller, id).title}" with its transcripts, reports and roster, for good?`,
            yes,
          )
          await deleteResearch(research, caller, id)
          return {
            json: { researchId: id, deleted: true },
            lines: ['Deleted. Tasks saved from it remain, without their snapshots.'],
          }
        }),
      ),
    )

  onStudy('remove-source', 'remove a source and its evidence from a study')
    .argument('<source-id>', 'from "research show"', anId)
    .option('--yes', 'do not ask')
    .action(
      printing((slug, id, sourceId, { yes }) =>
        inWorkspace(slug, async ({ db, research, caller }) => {
          const source = listSources(db, caller, id).find((each) => each.sourceId === sourceId)
          if (source) await confirm(`Remove ${source.label} and its evidence, for good?`, yes)
          await removeSource(research, caller, id, sourceId)
          const next =
            'Removed. Reports still hold any words that they quoted from it; import a new version without them.'
          return { json: { researchId: id, sourceId, removed: true }, lines: [next] }
        }),
      ),
    )
}
