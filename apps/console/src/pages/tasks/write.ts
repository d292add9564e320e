import { writeTask } from '@throughline/tasks'
import { html } from 'hono/html'
import { button, input, select, textarea } from '../../forms/controls.ts'
import { typedIn } from '../../forms/values.ts'
import { severityOptions } from '../../parts/wording.ts'
import { form, keeping, type Page } from '../../workspace/visit.ts'

export const writePage: Page = {
  path: '/tasks/new',
  name: 'write_task',
  section: 'tasks',
  scope: 'implementation:write',
  view(visit) {
    const kept = keeping(visit, 'write')
    const fields = html`<p class="quiet">For work that comes from no report. It has no evidence, and viewers do not see it.</p>
      ${input('Title', { ...kept('title'), maxlength: 200, required: true, autofocus: true })}
      ${textarea('What is to be done', { ...kept('text'), rows: 8, required: true, hint: "Markdown, up to 8,000 characters. Participants' names are replaced." })}
      ${select('Severity', kept('severity'), severityOptions('None'))}
      <div class="actions">${button('write', 'Create task', { class: 'primary' })}</div>`
    return {
      title: 'Write a task',
      trail: [['Tasks', `${visit.base}/tasks`]],
      body: form(visit, fields, { class: 'card narrow', 'data-guard': true }),
    }
  },
  actions: {
    async write({ tasks, caller, form: sent, base }) {
      const [title, text, severity] = ['title', 'text', 'severity'].map((name) => typedIn(sent, name))
      const { taskId } = await writeTask(tasks, caller, { title, text, severity })
      return { to: `${base}/tasks/${taskId}`, notice: 'taskWritten' }
    },
  },
}
