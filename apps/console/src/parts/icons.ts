import { html } from 'hono/html'
import type { Html } from '../layout.ts'

const RING = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2z'

/** Strokes on a grid of 16, and what is filled. */
const ICONS = {
  logo: [
    'M2 8h12',
    'M2 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7.3 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM13.3 5.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4z',
  ],
  home: ['M2.5 7 8 2.5 13.5 7v6.5H10V9.5H6v4H2.5z'],
  research: ['M2.5 3h11v8H7.5L4.5 13.5V11h-2zM5.5 6h5M5.5 8.3h3'],
  tasks: ['M2.5 3h3v10h-3zM6.5 3h3v6h-3zM10.5 3h3v8h-3z'],
  mcp: ['M5.5 2v3M10.5 2v3M3.5 5h9v2.5a4.5 4.5 0 0 1-9 0zM8 12v2.5'],
  settings: [
    'M2 5h7M12 5h2M2 11h2M7 11h7M10.5 3.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM5.5 9.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
  ],
  projections: ['M2.5 3h11v10h-11zM2.5 6.5h11M2.5 9.8h11M6.5 6.5V13'],
  audit: ['M8 1.8l5 2v4c0 3-2 5.2-5 6.4-3-1.2-5-3.4-5-6.4v-4zM5.8 8l1.6 1.6L10.3 6.3'],
  upload: ['M8 10.5V2.5M5 5.5l3-3 3 3M2.5 10v3.5h11V10'],
  open: [RING],
  in_progress: [RING, 'M8 4.5a3.5 3.5 0 0 1 0 7z'],
  in_review: [RING, 'M8 4.5A3.5 3.5 0 1 1 4.5 8H8z'],
  done: [`${RING}M5.5 8.2l1.8 1.8 3.2-3.8`],
  dismissed: [`${RING}M6 6l4 4M10 6l-4 4`],
} satisfies Record<string, [stroked: string, filled?: string]>

export type IconName = keyof typeof ICONS

export function icon(name: IconName): Html {
  const [stroked, filled]: [string, string?] = ICONS[name]
  return html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true"><path d="${stroked}"/>${filled && html`<path class="filled" d="${filled}"/>`}</svg>`
}
