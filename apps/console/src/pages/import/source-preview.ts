import type { ImportResult } from '@throughline/research'
import { html } from 'hono/html'
import type { Upload } from '../../context.ts'
import { attributes, bareSelect, hidden } from '../../forms/controls.ts'
import type { Html } from '../../layout.ts'
import { table } from '../../parts/text.ts'
import { counted, figure } from '../../parts/wording.ts'
import { kindOfSource } from '../research/sources.ts'

type Source = ImportResult['sources'][number]

export function describe({ format, speakers, turns, responses, highlights, isNew }: Source): string {
  const counts = Object.entries({
    speaker: turns === undefined ? undefined : speakers,
    turn: turns,
    response: responses,
    highlight: highlights,
  })
  const read = counts.flatMap(([noun, count]) => (count === undefined ? [] : counted(count, noun)))
  return `${kindOfSource(format)}: ${read.join(', ')}${isNew ? '' : '. The study already has it.'}`
}

/** A choice that sends nothing while it stands as the reader left it, so that a later file may still inform it. */
function correction(
  name: string,
  label: string,
  shown: string,
  corrected: boolean,
  choices: [label: string, sends: object][],
): Html {
  const options = choices.map(
    ([each, sends]) => [each === shown && !corrected ? '' : JSON.stringify(sends), each] as const,
  )
  return bareSelect(
    { name, value: options.find(([, each]) => each === shown)?.[0], 'aria-label': label },
    options,
  )
}

export function speakersPreview(
  { sources, participants }: ImportResult,
  uploads: ReadonlyMap<string, Upload>,
): Html | undefined {
  const voices = sources.flatMap(({ file, voices: heard }) => heard.map((voice) => ({ ...voice, file })))
  const rows = [...Map.groupBy(voices, ({ participantId }) => participantId).values()].flatMap((all) => {
    const [first] = all
    if (!first) return []
    const said = ({ file, label }: typeof first) => uploads.get(file)?.speakers?.get(label)
    const { file, label, name, moderator, pseudonym } =
      all.find((voice) => said(voice)?.moderator !== undefined) ?? first
    const naming = all
      .filter(({ generic }) => generic)
      .map(
        (voice) => html`${hidden('speaker', JSON.stringify({ file: voice.file, label: voice.label }))}
        <input${attributes({ name: 'speakerName', value: said(voice)?.name, list: 'people', autocomplete: 'off', placeholder: 'Their name, if you know it', 'aria-label': `Name of ${voice.label} in ${voice.file}` })}>`,
      )
    const files = new Set(all.map((voice) => voice.file))
    return [
      [
        html`<strong><bdi>${name}</bdi></strong> <small>${files.size > 1 ? counted(files.size, 'file') : file} · ${counted(
          all.reduce((sum, { passages }) => sum + passages, 0),
          'passage',
        )}</small>
        <small><q dir="auto">${first.opening}</q></small> ${naming}`,
        pseudonym,
        correction(
          'moderator',
          `Part of ${name} in ${file}`,
          moderator ? 'Moderator' : 'Participant',
          all.some((voice) => said(voice)?.moderator !== undefined),
          [
            ['Participant', { file, label, moderator: false }],
            ['Moderator', { file, label, moderator: true }],
          ],
        ),
      ],
    ]
  })
  if (rows.length === 0) return undefined
  const speaking = new Set(voices.map(({ participantId }) => participantId))
  const silent = participants.filter(({ participantId }) => !speaking.has(participantId))
  return html`<section class="card">
    <h2>Speakers <span class="count">${figure(rows.length)}</span></h2>
    <p class="quiet">Say who moderated: their words are never evidence.</p>
    ${table(['Speaker', 'Agents see', 'Part'], rows)}
    <datalist id="people">${silent.slice(0, 200).map(({ name }) => html`<option value="${name}"></option>`)}</datalist>
  </section>`
}

const USES = {
  answer: 'Answers, which a report may quote',
  identity: 'Identifies people: kept from agents',
  ignored: 'Left out',
}

export function columnsPreview({ file, columns, samples }: Source, upload: Upload | undefined): Html {
  const rows = columns.map(({ header, use }, index) => {
    const said = upload?.columns.get(index)
    const names = "Respondents' names: scrubbed everywhere"
    const shown = said === 'name' ? names : (Object.entries(USES).find(([each]) => each === use)?.[1] ?? '')
    const choices: [string, object][] = [
      [USES.answer, { file, index, use: 'answer' }],
      [names, { file, index, use: 'name' }],
      [use === 'identity' && said !== 'name' ? USES.identity : USES.ignored, { file, index, use: 'ignored' }],
    ]
    return [
      html`<bdi>${header || `Column ${index + 1}`}</bdi> ${samples[index + 1] && html`<small><q dir="auto">${samples[index + 1]}</q></small>`}`,
      correction('column', `Use of column ${index + 1} in ${file}`, shown, said !== undefined, choices),
    ]
  })
  return html`<section class="card"><h2>Columns of <bdi>${file}</bdi></h2> ${table(['Column', 'Holds'], rows)}</section>`
}
