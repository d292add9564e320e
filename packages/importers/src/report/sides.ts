import { partsIn, type Section } from './outline.ts'
import type { Part } from './report.ts'
import { taggedSeverity } from './severity.ts'
import { FINDING_LABEL } from './wording.ts'

export const isAnswer = (part?: Part): boolean => part?.kind === 'recommendation' || part?.kind === 'none'

const isList = ({ heading }: Section): boolean => heading?.heads === 'recommendations'
const answers = (section: Section): boolean => partsIn(section).some(isAnswer)

/** A side of a finding is its evidence, its impact or what to do about it. */
const isSide = ({ heading }: Section): boolean => heading?.heads === 'aspect' || isAnswer(heading)

/** Whatever a finding's subheadings say, they are its sides when only the last of them recommends anything. */
function endsInItsAnswer({ heading, body, sections }: Section): boolean {
  const answering = sections.filter(answers)
  const [only] = answering
  const text = heading?.text ?? ''
  const isFinding = body.length > 0 || FINDING_LABEL.test(text) || taggedSeverity(text) !== undefined
  const hasFindings = sections.some((each) => !isSide(each) && FINDING_LABEL.test(each.heading?.text ?? ''))
  return isFinding && !hasFindings && answering.length === 1 && !!only && (isSide(only) || isList(only))
}

/** Sorts a section's subsections into its own sides and the others, which take in the sides that stand beside them. */
export function sidesOf(section: Section, inFinding: boolean): { sides: Section[]; others: Section[] } {
  if (inFinding && endsInItsAnswer(section)) return { sides: section.sections, others: [] }
  const titles = section.sections.filter(isList).map(({ heading }) => heading?.text)
  // One list beside the findings answers them all. Lists with the same title each answer the finding before.
  const listsTakeTurns = new Set(titles).size < titles.length
  const sides: Section[] = []
  const others: Section[] = []

  for (const each of section.sections) {
    const before = others.at(-1)
    const finding = before?.heading?.heads === 'finding' ? before.heading : undefined
    const belongsBefore =
      each.heading?.heads === 'aspect' ||
      (isAnswer(each.heading) && FINDING_LABEL.test(finding?.text ?? '')) ||
      (isList(each) && listsTakeTurns)
    if (before && finding && belongsBefore) before.sections.push(each)
    else if (isSide(each) || (isList(each) && inFinding)) sides.push(each)
    else others.push({ ...each, sections: [...each.sections] })
  }
  return { sides, others }
}
