import { asWritten, completeResearch, readReport, retitleResearch } from '@throughline/research'
import { html } from 'hono/html'
import { confirming } from '../../forms/confirming.ts'
import { button, input, textarea } from '../../forms/controls.ts'
import { typedIn } from '../../forms/values.ts'
import { counted } from '../../parts/wording.ts'
import { form, keeping, may, type Page } from '../../workspace/visit.ts'
import { studyOf, studyView } from './frame.ts'

export const managePage: Page = {
  path: '/research/:researchId/manage',
  name: 'manage',
  section: 'research',
  scope: 'research:write',
  view(visit) {
    // The form must hold the words as written, or saving it would store their pseudonyms.
    const { title, goal } = studyOf({ ...visit, reader: asWritten(visit.caller) })
    const kept = keeping(visit, 'retitle')
    const heading = html`<h2>Title and goal</h2>
      ${input('Title', { ...kept('title', title), maxlength: 200, required: true })}
      ${textarea('Goal', { ...kept('goal', goal), rows: 3, hint: 'What the study set out to learn. Agents read it.' })}
      <div class="actions">${button('retitle', 'Save', { class: 'primary' })}</div>`
    const deletion = html`<h2>Delete this study</h2>
      <p class="quiet">Its sources, evidence, reports and roster are erased. Tasks saved from it remain, without their snapshots.</p>
      ${button('delete', 'Delete study', { class: 'danger' })}`
    const trail = html`<p><a href="${visit.base}/audit?study=${visit.params.researchId}">See who read or changed this study</a></p>`
    const body = html`${may(visit, 'audit:read') && trail} ${form(visit, heading, { class: 'card narrow' })} ${form(visit, deletion, { class: 'card narrow' })}`
    return { ...studyView(visit, studyOf(visit), 'Manage', body), switchable: false }
  },
  actions: {
    async retitle({ research, caller, params, form: sent }) {
      await retitleResearch(research, caller, params.researchId ?? '', {
        title: typedIn(sent, 'title'),
        goal: typedIn(sent, 'goal'),
      })
      return { notice: 'saved' }
    },
    complete(visit) {
      const { researchId, path, title, reportVersion } = studyOf(visit)
      const fields =
        reportVersion === null ? [] : readReport(visit.db, visit.caller, researchId, reportVersion).fields
      const open = fields.filter(({ recommendation }) => recommendation?.closed === false).length
      const text = `Viewers can then read it, and agents are offered ${counted(open, 'recommendation')} as work. You can still add files and publish new versions, but it cannot become a draft again.`
      return confirming(
        visit,
        { title: `Complete ${title}?`, text, label: 'Complete study', harmless: true },
        async () => {
          await completeResearch(visit.research, visit.caller, researchId)
          return { to: path, notice: 'completed' }
        },
      )
    },
    delete(visit) {
      const { researchId, title, counts } = studyOf(visit)
      const text = `Its ${counted(counts.sources, 'source')}, its evidence, its roster and every version of its report are erased. Where other texts name someone who is on no other roster, the name is taken out. This cannot be undone.`
      return confirming(visit, { title: `Delete ${title}?`, text, label: 'Delete for good' }, async () => {
        await visit.run('deleteResearch', visit.caller, researchId)
        return { to: `${visit.base}/research`, notice: 'deleted' }
      })
    },
  },
}
