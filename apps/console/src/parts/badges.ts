import type { Provenance, Severity, TaskStatus } from '@throughline/events'
import { html } from 'hono/html'
import type { Html } from '../layout.ts'
import { icon } from './icons.ts'
import { capitalised, PROVENANCE_MEANINGS, STATUS_NAMES } from './wording.ts'

type Tone = 'neutral' | 'good' | 'warn' | 'alarm' | 'violet'

export const badge = (text: string, tone: Tone = 'neutral'): Html =>
  html`<span class="badge ${tone}">${text}</span>`

const PROVENANCE_TONES: Record<Provenance, Tone> = { REAL: 'good', SYNTHETIC: 'violet', MIXED: 'warn' }

export const provenanceBadge = (provenance: Provenance | null | undefined): Html | undefined =>
  provenance
    ? html`<span class="badge provenance ${PROVENANCE_TONES[provenance]}" title="${PROVENANCE_MEANINGS[provenance]}">${provenance}</span>`
    : undefined

export const severityBadge = (severity: Severity | null | undefined): Html | undefined =>
  severity ? html`<span class="badge severity ${severity}">${capitalised(severity)}</span>` : undefined

export const statusLabel = (status: TaskStatus): Html =>
  html`<span class="status">${icon(status)} ${STATUS_NAMES[status]}</span>`

export const CLIENT_REPORTED = html`<span class="badge reported" title="CLIENT_REPORTED: Throughline ran nothing and checked no link">Reported by the client</span>`

export const UNVERIFIED = html`<span class="badge warn" title="No participant's words in any source match this quote">Unverified</span>`
