import { parse } from 'node-html-parser'
import { vtt } from './world.ts'

/** The fields that a browser would send for a form, as it stands. */
function fieldsOf(form) {
  return form.querySelectorAll('input, textarea, select').flatMap((control) => {
    const { name, type, value = '' } = control.attributes
    if (control.tagName === 'TEXTAREA') return [[name, control.text]]
    if (control.tagName === 'SELECT')
      return [
        [
          name,
          (control.querySelector('[selected]') ?? control.querySelector('option')).attributes.value ?? '',
        ],
      ]
    const skipped =
      type === 'file' || (['checkbox', 'radio'].includes(type) && !control.hasAttribute('checked'))
    return skipped ? [] : [[name, value]]
  })
}

/** A signed-in person at the console of `acme`. Each answer has its `text` and can `send` its forms. */
export async function atConsole(world, user = world.owner) {
  const browser = world.browser()
  await browser.submit(await browser.open('/sign-in'), { email: user.email, password: user.password })
  const addressOf = (path) => (path.startsWith('/w/') ? path : `/w/acme${path}`)

  function answer(visit) {
    // Parsed again, so that a textarea's content is text.
    const page = parse(visit.page.toString())
    const main = page.querySelector('main')
    return {
      ...visit,
      page,
      text: main.text.replaceAll(/\s+/g, ' '),
      texts: (selector) =>
        main.querySelectorAll(selector).map(({ text }) => text.replaceAll(/\s+/g, ' ').trim()),
      /** Presses the button for an action. `changes` replace fields by name; a function edits each value of that name. */
      send(action, changes = {}, files = {}) {
        const pressed = main.querySelector(`button[value="${action}"]`)
        const form = pressed.closest('form')
        const multipart = form.hasAttribute('enctype')
        const body = multipart ? new FormData() : new URLSearchParams()
        body.append(pressed.attributes.name, action)
        for (const [name, value] of fieldsOf(form)) {
          if (typeof changes[name] === 'function') body.append(name, changes[name](value))
          else if (!(name in changes)) body.append(name, value)
        }
        for (const [name, values] of Object.entries(changes))
          if (typeof values !== 'function') for (const value of [values].flat()) body.append(name, value)
        for (const [name, content] of Object.entries(files)) body.append('files', new Blob([content]), name)
        return browser.open(form.attributes.action, { method: 'POST', body }).then(answer)
      },
    }
  }

  const open = async (path = '') => answer(await browser.open(addressOf(path)))
  return {
    browser,
    open,
    /** Posts to a page whether or not it offers the form. */
    async post(path, fields) {
      const { value: _csrf } = (await browser.open('/')).page.querySelector('[name=_csrf]').attributes
      return answer(
        await browser.open(addressOf(path), {
          method: 'POST',
          body: new URLSearchParams({ _csrf, ...fields }),
        }),
      )
    },
  }
}

export const INTERVIEW = vtt(
  'Interviewer: What goes wrong?',
  'Ottoline Brandvold: The export is slow, and Casimir prints it for Initech.',
  'Casimir Nwosu: I never find the print button on the first try.',
)
export const REPORT =
  '## Export (High)\n\nOttoline waits.\n\n> "The export is slow, and Casimir prints it"\n\nRecommendation: Speed up what Ottoline exports.'

/** A completed study whose every text names someone. */
export const namedStudy = (world, more = {}) =>
  world.study({
    title: 'Talks with Ottoline',
    goal: 'Understand Casimir',
    sources: { 'Ottoline.vtt': INTERVIEW },
    report: REPORT,
    ...more,
  })

export const NAMES = /Ottoline|Brandvold|Casimir|Nwosu/i

/** Follows every link within the workspace, and gives each page. */
export async function crawl(person) {
  const pages = new Map([['/w/acme', undefined]])
  for (const [path] of pages) {
    const visit = await person.open(path)
    pages.set(path, visit)
    for (const { attributes } of visit.page.querySelectorAll('a[href^="/w/acme"]')) {
      const [link] = attributes.href.split('#')
      if (!pages.has(link)) pages.set(link, undefined)
    }
  }
  return pages
}
