import type { Evidence } from '@throughline/research'
import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import { provenanceBadge } from '../../parts/badges.ts'
import { lines } from '../../parts/text.ts'
import type { Visit } from '../../workspace/visit.ts'

/** Leads to the words in their source, for whoever may read that, and otherwise to the evidence itself. */
export function citationPath(
  { base, reader }: Visit,
  researchId: string,
  { citationId, sourceId }: { citationId: string; sourceId?: string },
): string {
  const study = `${base}/research/${researchId}`
  return reader.unscrubbed && sourceId
    ? `${study}/sources/${sourceId}?cite=${citationId}#${citationId}`
    : `${study}/evidence?cite=${citationId}`
}

export const ERASED = html`The participant has been erased.`

type Cited = Evidence & { sourceId?: string }

export const credit = (visit: Visit, researchId: string, evidence: Cited): Html =>
  evidence.withdrawn
    ? ERASED
    : html`<strong>${evidence.participant ?? 'Unattributed'}</strong>
    <a href="${citationPath(visit, researchId, evidence)}"><bdi>${evidence.source}</bdi>, ${evidence.location}</a>
    ${provenanceBadge(evidence.provenance)}`

export const figureOf = (words: string, caption: unknown, question?: string): Html =>
  html`<figure class="quote">${question && html`<p class="question" dir="auto">${question}</p>`}<blockquote>${lines(words)}</blockquote><figcaption>${caption}</figcaption></figure>`

export const quotation = (visit: Visit, researchId: string, evidence: Cited, more?: unknown): Html =>
  figureOf(evidence.quote, html`${credit(visit, researchId, evidence)} ${more}`, evidence.question)
