import { EVERYTHING } from '@throughline/events'
import { highlight, listEvidence, readTranscript, requireSource, type Turn } from '@throughline/research'
import { html } from 'hono/html'
import { attributes, bareSelect, button, hidden, textarea } from '../../forms/controls.ts'
import { numberIn, typedIn, valueOf } from '../../forms/values.ts'
import type { Html } from '../../layout.ts'
import { provenanceBadge } from '../../parts/badges.ts'
import { lines } from '../../parts/text.ts'
import { form, here, keeping, type Page, type Visit, wasRefused } from '../../workspace/visit.ts'
import { evidenceList, removeHighlightForm, unhighlight } from './evidence.ts'
import { type Study, studyOf, underStudy } from './frame.ts'

/** Marks may overlap, so the text is cut wherever one begins or ends. */
function marked({ text, marks }: Turn, anchors: readonly string[]): (string | Html)[] {
  const cuts = [...new Set([0, ...marks.flatMap(({ from, to }) => [from, to])])].toSorted(
    (one, other) => one - other,
  )
  const starts = anchors.map((id) => ({ id, at: marks.find(({ citationId }) => citationId === id)?.from }))
  return cuts.map((cut, index) => {
    const piece = text.slice(cut, cuts[index + 1])
    const targets = starts.filter(({ at }) => at === cut).map(({ id }) => html`<span id="${id}"></span>`)
    return marks.some(({ from, to }) => from <= cut && cut < to)
      ? html`${targets}<mark>${piece}</mark>`
      : piece
  })
}

async function transcript(visit: Visit, { researchId }: Study, sourceId: string): Promise<Html> {
  const { db, caller, query } = visit
  const highlights = new Set(
    listEvidence(db, caller, { researchId, sourceId }, EVERYTHING).flatMap(({ item }) =>
      item.cited ? [] : item.citationId,
    ),
  )
  const asked = {
    researchId,
    sourceId,
    part: numberIn(query, 'part') ?? 0,
    citationId: valueOf(query, 'cite'),
  }
  const { turns: all, part, parts } = await readTranscript(visit.research.store, db, caller, asked)
  const column = numberIn(query, 'column')
  const turns = all.filter((turn) => column === undefined || turn.column === column)
  const questions = new Map(
    all.flatMap((turn) =>
      turn.question === undefined ? [] : [[String(turn.column), turn.question] as const],
    ),
  )
  const byQuestion = html`<form class="filters">
    ${bareSelect({ name: 'column', value: String(column), 'aria-label': 'Question' }, [['', 'All questions'], ...questions])} <button>Filter</button>
  </form>`
  const chosen = wasRefused(visit, 'highlight')
    ? numberIn(visit.form, 'passage')
    : numberIn(query, 'highlight')
  const inPart = (changes: Record<string, number> = {}): string =>
    here(visit, { cite: undefined, highlight: undefined, part, ...changes })
  const anchored = new Set<string>()

  function chooser({ index, text }: Turn): Html {
    const fields = html`${hidden('part', part)} ${hidden('passage', index)}
      ${textarea('Words to highlight', { ...keeping(visit, 'highlight')('words', text), autofocus: true, hint: 'Delete all but the words that matter. Write … where you leave some out.' })}
      <div class="actions">${button('highlight', 'Highlight', { class: 'primary' })} <a class="button" href="${inPart()}#t${index}">Cancel</a></div>`
    return form(visit, fields)
  }

  function row(turn: Turn, before: Turn | undefined): Html {
    const { index, speaker, location, question, marks } = turn
    const beginning = marks
      .map(({ citationId }) => citationId)
      .filter((id) => !anchored.has(id) && anchored.add(id))
    const continues =
      before !== undefined &&
      turn.row !== undefined &&
      before.row === turn.row &&
      before.speaker?.participantId === speaker?.participantId
    const name =
      speaker &&
      html`<strong><bdi>${speaker.name}</bdi></strong> ${speaker.name !== speaker.pseudonym && speaker.pseudonym} ·`
    const offer = html`<a class="offer" href="${inPart({ highlight: index })}#t${index}" aria-label="Highlight at ${location}">Highlight</a>`
    return html`<li${attributes({ id: `t${index}`, class: speaker?.moderator ? 'moderator' : continues && 'continues', 'data-passage': !speaker?.moderator && index })}>
      <div class="speaker">${!continues && name} ${location} ${!speaker?.moderator && offer}</div>
      ${question && html`<p class="question" dir="auto">${question}</p>`}
      <p class="words">${lines(marked(turn, beginning))}</p>
      ${beginning.filter((id) => highlights.has(id)).map((id) => removeHighlightForm(visit, id))}
      ${index === chosen && chooser(turn)}
    </li>`
  }

  const selection = html`${hidden('part', part)} ${hidden('passage', '')} ${hidden('words', '')} ${button('highlight', 'Highlight as evidence', { class: 'primary' })}`
  const pager = html`<p class="pager">
    ${part > 0 && html`<a class="button" rel="prev" href="${inPart({ part: part - 1 })}">Earlier</a>`}
    <span class="quiet">Part ${part + 1} of ${parts}</span>
    ${part < parts - 1 && html`<a class="button" rel="next" href="${inPart({ part: part + 1 })}">Later</a>`}
  </p>`
  return html`<p class="quiet">Select words to highlight them as evidence. Agents read only what is <mark>marked</mark>, with names replaced.</p>
    ${questions.size > 1 && byQuestion}
    <ol class="transcript">${turns.map((turn, at) => row(turn, turns[at - 1]))}</ol>
    ${parts > 1 && pager} ${form(visit, selection, { class: 'selection', hidden: true })}`
}

export const transcriptPage: Page = {
  path: '/research/:researchId/sources/:sourceId',
  name: 'transcript',
  section: 'research',
  scope: 'research:write',
  async view(visit) {
    const { db, reader, params } = visit
    const study = studyOf(visit)
    const { sourceId, label, provenance } = requireSource(db, reader, study.researchId, params.sourceId ?? '')
    const forAgents = (): Html =>
      html`<p class="notice">Agents never get a source. They can read only this evidence from it.</p> ${evidenceList(visit, study, { sourceId })}`
    return underStudy(visit, study, {
      title: label,
      trail: [['Sources', `${study.path}/sources`]],
      marks: provenanceBadge(provenance),
      switchable: true,
      body: reader.unscrubbed ? await transcript(visit, study, sourceId) : forAgents(),
    })
  },
  actions: {
    unhighlight,
    async highlight(visit) {
      const {
        research,
        caller,
        params: { researchId, sourceId },
        form: sent,
      } = visit
      const chosen = {
        part: numberIn(sent, 'part'),
        passage: numberIn(sent, 'passage'),
        words: typedIn(sent, 'words'),
      }
      const { citationId } = await highlight(research, caller, { researchId, sourceId, ...chosen })
      return {
        to: here(visit, { highlight: undefined, cite: undefined, part: chosen.part }),
        notice: 'highlighted',
        anchor: citationId,
      }
    },
  },
}
