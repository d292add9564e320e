import type { Part } from './report.ts'

/** A heading, the parts directly under it, and its subsections. The whole report is one with no heading. */
export interface Section {
  heading?: Part
  body: Part[]
  sections: Section[]
}

export function outlineOf(parts: readonly Part[]): Section {
  const root: Section = { body: [], sections: [] }
  const open: Section[] = []
  for (const part of parts) {
    if (part.level === undefined) {
      ;(open.at(-1) ?? root).body.push(part)
      continue
    }
    while ((open.at(-1)?.heading?.level ?? 0) >= part.level) open.pop()
    const section = { heading: part, body: [], sections: [] }
    ;(open.at(-1) ?? root).sections.push(section)
    open.push(section)
  }
  return root
}

export const partsIn = ({ heading, body, sections }: Section): Part[] => [
  ...(heading ? [heading] : []),
  ...body,
  ...sections.flatMap(partsIn),
]
