import { EVERYTHING, notFound } from '@throughline/events'
import { checkPerson, listEvidence, readRoster, type RosterEntry } from '@throughline/research'
import { html } from 'hono/html'
import { confirming } from '../../forms/confirming.ts'
import { button, hidden, input, tick } from '../../forms/controls.ts'
import { typedIn, valueOf } from '../../forms/values.ts'
import { counted } from '../../parts/wording.ts'
import { form, keeping, may, type Outcome, type Page, type Visit, wasRefused } from '../../workspace/visit.ts'
import { studyOf, underStudy } from './frame.ts'

/** Undefined on the page that adds someone. */
function entryOf({ db, caller, params: { researchId = '', participantId } }: Visit): RosterEntry | undefined {
  if (participantId === 'new') return undefined
  const entry = readRoster(db, caller, researchId).find((each) => each.participantId === participantId)
  if (!entry) throw notFound('Participant', "Choose someone from the study's roster.")
  return entry
}

export const personPage: Page = {
  path: '/research/:researchId/roster/:participantId',
  name: 'person',
  section: 'research',
  scope: 'research:write',
  view(visit) {
    const study = studyOf(visit)
    const entry = entryOf(visit)
    const person = entry?.person
    const kept = keeping(visit, 'save')
    const moderator = wasRefused(visit, 'save') ? valueOf(visit.form, 'moderator') !== '' : entry?.moderator
    const fields = html`<p class="quiet">These values are replaced in all that agents and viewers read. ${entry && 'One that you remove no longer is. A former name is kept as another name.'}</p>
      ${hidden('revision', entry?.revision)} ${input('Name', { ...kept('name', person?.name), required: true, autofocus: !entry, autocomplete: 'off' })}
      ${input('Other names and spellings', { ...kept('aliases', person?.aliases?.join('; ')), hint: 'Separate them with semicolons.' })}
      <div class="pair">
        ${input('Email', { ...kept('email', person?.email), type: 'email', autocomplete: 'off', hint: 'One email is one person across studies.' })}
        ${input('Phone', { ...kept('phone', person?.phone), autocomplete: 'off' })}
        ${input('Company', { ...kept('company', person?.company), autocomplete: 'off' })}
        ${input('Pseudonym', { ...kept('pseudonym', person?.pseudonym), placeholder: entry?.pseudonym, hint: 'Left empty, it is a number.' })}
      </div>
      ${tick('Moderated or observed', { name: 'moderator', checked: moderator, hint: 'Their words are never evidence.' })}
      <div class="actions">${button('save', 'Save', { class: 'primary' })} <a class="button" href="${study.path}/roster">Cancel</a>
        ${entry && may(visit, 'workspace:admin') && html`<a class="button danger aside" href="${study.path}/roster/${entry.participantId}/erase">Erase…</a>`}</div>
      ${entry && !may(visit, 'workspace:admin') && html`<p class="pager quiet">If they withdraw, an admin can erase them here.</p>`}`
    return underStudy(visit, study, {
      title: person?.name ?? 'Add a person',
      trail: [['Roster', `${study.path}/roster`]],
      body: form(visit, fields, { class: 'card narrow' }),
    })
  },
  actions: {
    async save(visit) {
      const { researchId, path } = studyOf(visit)
      const entry = entryOf(visit)
      const moderator = valueOf(visit.form, 'moderator') !== ''
      const [name, email, phone, company, pseudonym, others] = [
        'name',
        'email',
        'phone',
        'company',
        'pseudonym',
        'aliases',
      ].map((field) => typedIn(visit.form, field))
      const aliases = others?.split(';').filter((alias) => alias.trim() !== '')
      const role =
        moderator === (entry?.moderator ?? false) ? entry?.person.role : moderator ? 'moderator' : undefined
      const person = checkPerson({ name, email, phone, company, pseudonym, aliases, role })
      const change = entry
        ? {
            amendments: [
              {
                participantId: entry.participantId,
                person,
                moderator,
                revision: valueOf(visit.form, 'revision'),
              },
            ],
          }
        : { roster: [person] }
      async function save(): Promise<Outcome> {
        await visit.run('importUploads', visit.caller, { researchId, ...change }, false)
        return { to: `${path}/roster`, notice: 'rosterSaved' }
      }
      const evidence =
        moderator && entry ? listEvidence(visit.db, visit.caller, { researchId }, EVERYTHING) : []
      const lost = evidence.filter(({ item }) => item.participantId === entry?.participantId).length
      const text = `${counted(lost, 'quote')} of theirs will stop being evidence. Undoing this later does not bring highlights back.`
      return lost === 0
        ? save()
        : confirming(visit, { title: `Mark ${person.name} as a moderator?`, text, label: 'Save' }, save)
    },
  },
}
