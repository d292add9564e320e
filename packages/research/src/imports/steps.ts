import type { Db } from '@throughline/event-log'
import { type Caller, draft, type Draft, type Passage } from '@throughline/events'
import { recordingOf } from '../evidence/commands.ts'
import type { ImportPlan } from './plan.ts'

/** One event of an import, with what it costs to commit. */
export interface Step {
  weight: number
  draft(db: Db): Draft
}

// Weights are in characters of text. A row that is scrubbed and indexed costs about as much as 2,500 of them,
// which also keeps an event well under the rows that it may bring.
const MOST_WEIGHT_PER_COMMIT = 200_000
const ROW_WEIGHT = 2500

/** Divides items, in order, into runs that each weigh no more than one commit should. */
export function* inRuns<Item>(
  items: Iterable<Item>,
  weigh: (item: Item) => number,
): Generator<{ run: Item[]; weight: number }> {
  let run: Item[] = []
  let weight = 0
  for (const item of items) {
    if (run.length > 0 && weight + weigh(item) > MOST_WEIGHT_PER_COMMIT) {
      yield { run, weight }
      ;[run, weight] = [[], 0]
    }
    run.push(item)
    weight += weigh(item)
  }
  if (run.length > 0) yield { run, weight }
}

const weighText = ({ text }: { text: string }): number => ROW_WEIGHT + text.length

/** The events that carry an import's bulk. People come first, so that no text is ever stored unscrubbed. */
export function* stepsOf(plan: ImportPlan, caller: Caller, importId: string): Generator<Step> {
  const piece = { importId, researchId: plan.study.researchId }

  for (const { run, weight } of inRuns(plan.enrolments, () => 2 * ROW_WEIGHT)) {
    yield {
      weight,
      draft(db) {
        plan.number(db, run)
        const participants = run.map(({ person: _, ...facts }) => facts)
        const people = Object.fromEntries(run.map(({ participantId, person }) => [participantId, person]))
        return draft(caller, 'participants.enrolled', { ...piece, participants }, people)
      },
    }
  }

  for (const { sourceId, passages } of plan.added) {
    for (const { run, weight } of inRuns(
      passages,
      ({ text, times }) => 100 + text.length + 20 * times.length,
    )) {
      const bySpeaker: Record<string, Passage[]> = {}
      for (const { speaker, ...passage } of run)
        (bySpeaker[speaker?.participantId ?? 'unattributed'] ??= []).push(passage)
      yield { weight, draft: () => draft(caller, 'passages.recorded', { ...piece, sourceId }, bySpeaker) }
    }
  }

  for (const [sourceId, citations] of Map.groupBy(plan.evidence, (citation) => citation.sourceId)) {
    for (const { run, weight } of inRuns(citations, weighText))
      yield { weight, draft: () => recordingOf(caller, { ...piece, sourceId }, run) }
  }
  for (const { run, weight } of inRuns(plan.report?.isNew ? plan.report.fields : [], weighText)) {
    const fields = run.map(({ text: _, attribution: _attribution, ...field }) => field)
    const words = Object.fromEntries(
      run.map(({ ordinal, text, attribution }) => [ordinal, { text, attribution }]),
    )
    yield { weight, draft: () => draft(caller, 'fields.recorded', { ...piece, fields }, words) }
  }
}

/** The small events that make it all visible. */
export function closingOf(plan: ImportPlan, caller: Caller, importId: string): Draft[] {
  const { study, report } = plan
  const { researchId, declared: declaredProvenance } = study
  const events: Draft[] = []
  if (study.creation) {
    const { title, goal, fingerprint } = study.creation
    events.push(
      draft(
        caller,
        'research.created',
        { researchId, provenance: declaredProvenance, fingerprint },
        { study: { title, goal } },
      ),
    )
  }
  for (const { sourceId, provenance, fingerprint, passages, material, label } of plan.added) {
    const participantIds = [...new Set(passages.flatMap(({ speaker }) => speaker?.participantId ?? []))]
    const data = { researchId, sourceId, format: material.format, provenance, participantIds, fingerprint }
    const asked = material.columns.flatMap(({ header, use }, index) =>
      use === 'answer' ? [[index + 1, header]] : [],
    )
    const questions = asked.length > 0 ? Object.fromEntries(asked) : undefined
    events.push(draft(caller, 'source.added', data, { file: { name: label }, questions }))
  }
  if (report?.isNew) {
    const { version, provenance, fingerprint } = report
    const recommendations = report.recommendations.map(
      ({ text: _, finding: _finding, citationIds: _ids, change: _change, ...facts }) => facts,
    )
    events.push(
      draft(caller, 'report.published', {
        importId,
        researchId,
        version,
        provenance,
        fingerprint,
        recommendations,
      }),
    )
  }
  if (plan.complete) events.push(draft(caller, 'research.completed', { researchId }))
  return events
}
