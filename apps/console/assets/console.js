// Conveniences only. Every page works without this script.

/** @param {string} selector */
const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement)

function offerCopying() {
  for (const box of all('[data-copy]')) {
    const text = box.textContent
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Copy' })
    Object.assign(button, { ariaLabel: `Copy ${box.dataset.copy}`, ariaLive: 'polite' })
    button.addEventListener('click', () => {
      void navigator.clipboard.writeText(text).then(() => {
        button.textContent = 'Copied'
        return setTimeout(() => (button.textContent = 'Copy'), 2000)
      })
    })
    box.append(button)
  }
}

/** Files dropped anywhere on the page join those already chosen. */
function acceptDrops(/** @type {AbortSignal} */ signal) {
  const input = document.querySelector('.drop input')
  if (!(input instanceof HTMLInputElement)) return
  const status = Object.assign(document.createElement('span'), { role: 'status', className: 'chosen' })
  input.after(status)

  const describe = () => {
    const files = [...(input.files ?? [])]
    const { mostBytes = 0, mostFiles = 0 } = input.dataset
    const tooMuch =
      files.length > Number(mostFiles) ||
      files.reduce((size, file) => size + file.size, 0) > Number(mostBytes)
    const limit = `One import takes up to ${mostFiles} files and ${Number(mostBytes) / 2 ** 20} MB. Choose fewer, and no recordings.`
    input.setCustomValidity(tooMuch ? limit : '')
    status.textContent = tooMuch ? limit : files.map(({ name }) => name).join(', ')
  }
  input.addEventListener('change', describe)
  /** @type {<Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) => void} */
  const listen = (type, listener) => document.addEventListener(type, listener, { signal })
  listen('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    input.parentElement?.classList.add('over')
  })
  listen('dragleave', () => input.parentElement?.classList.remove('over'))
  listen('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    input.parentElement?.classList.remove('over')
    const dropped = [...event.dataTransfer.items].map((item) =>
      filesIn(item.webkitGetAsEntry(), item.getAsFile()),
    )
    void Promise.all(dropped).then((found) => {
      const chosen = new DataTransfer()
      for (const file of [...(input.validity.customError ? [] : (input.files ?? [])), ...found.flat()])
        chosen.items.add(file)
      input.files = chosen.files
      return input.dispatchEvent(new Event('change', { bubbles: true }))
    })
  })
}

/**
 * The files in something dropped, which may be a folder.
 * @param {FileSystemEntry | null} entry
 * @param {File | null} [file]
 * @returns {Promise<File[]>}
 */
async function filesIn(entry, file) {
  if (!entry) return file ? [file] : []
  if (/^(?:\.|~\$)/.test(entry.name)) return []
  if (isFile(entry)) return [await new Promise((resolve, reject) => entry.file(resolve, reject))]
  if (!isFolder(entry)) return []
  const reader = entry.createReader()
  const files = []
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))
    if (some.length === 0) break
    for (const each of some) files.push(...(await filesIn(each)))
  }
  return files
}

/** @param {FileSystemEntry} entry @returns {entry is FileSystemFileEntry} */
const isFile = (entry) => entry.isFile
/** @param {FileSystemEntry} entry @returns {entry is FileSystemDirectoryEntry} */
const isFolder = (entry) => entry.isDirectory

/**
 * What a range holds of an element's text, widened to whole words.
 * @param {Range} range
 * @param {Element} element
 */
function wordsWithin(range, element) {
  const text = element.textContent
  /** @type {(node: Node, offset: number) => number} */
  const offsetOf = (node, offset) => {
    const before = new Range()
    before.selectNodeContents(element)
    const side = before.comparePoint(node, offset)
    if (side === 0) before.setEnd(node, offset)
    return side < 0 ? 0 : before.toString().length
  }
  const [from, to] = [
    offsetOf(range.startContainer, range.startOffset),
    offsetOf(range.endContainer, range.endOffset),
  ]
  if (text.slice(from, to).trim() === '') return ''
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)
  const [first, last] = [segments.containing(from), segments.containing(to - 1)]
  return text.slice(first?.index, last && last.index + last.segment.length)
}

function offerHighlighting() {
  const form = document.querySelector('form.selection')
  if (!(form instanceof HTMLFormElement)) return
  const turns = all('[data-passage]')
  let showing = 0
  document.addEventListener('selectionchange', () => {
    const selection = document.getSelection()
    const range = selection?.isCollapsed === false ? selection.getRangeAt(0) : undefined
    const chosen = turns.flatMap((turn) => {
      const words = range?.intersectsNode(turn) && wordsWithin(range, turn.querySelector('.words') ?? turn)
      return words ? { passage: turn.dataset.passage, words } : []
    })
    if (chosen.length > 0) {
      form.passage.value = chosen[0]?.passage
      form.words.value = chosen.map(({ words }) => words).join(' ')
    }
    // A tap on the button ends the selection before it clicks.
    clearTimeout(showing)
    showing = setTimeout(() => (form.hidden = chosen.length === 0), chosen.length > 0 ? 0 : 300)
  })
}

let content = new AbortController()

/** For the page's content, and again whenever that is replaced. */
function enhanceContent() {
  content.abort()
  content = new AbortController()
  offerCopying()
  acceptDrops(content.signal)
}

/**
 * Sends a long form without leaving the page, so that its steps add nothing to the history and a failure loses nothing.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function sendInPlace(form, button) {
  const data = new FormData(form, button)
  const fields = () =>
    new URLSearchParams([...data].flatMap(([name, value]) => (value instanceof File ? [] : [[name, value]])))
  const response = await fetch(form.action, {
    method: 'POST',
    body: form.enctype.startsWith('multipart/') ? data : fields(),
  })
  if (response.redirected) {
    form.removeAttribute('data-guard')
    return location.assign(response.url)
  }
  const page = new DOMParser().parseFromString(await response.text(), 'text/html')
  const answer = page.querySelector('main:has([data-in-place])')
  const token = page.querySelector('[name=_resent] ~ [name=do]') && page.querySelector('[name=_csrf]')
  if (token && !page.querySelector('a[href="/sign-in"]') && !form.querySelector('[name=_resent]')) {
    // They have signed in again in another tab, so only the form's token is out of date.
    form.querySelector('[name=_csrf]')?.replaceWith(token, page.querySelector('[name=_resent]') ?? '')
    return sendInPlace(form, button)
  }
  if (!answer)
    throw new Error(
      token
        ? 'Your session has ended. Sign in, in a new tab, then try again.'
        : page.querySelector('h1')?.textContent,
    )
  document.querySelector('main')?.replaceWith(answer)
  enhanceContent()
  const [focused = all('h1')[0]] = all('[autofocus]')
  if (focused?.matches('h1')) {
    focused.tabIndex = -1
    scrollTo(0, 0)
  }
  return focused?.focus()
}

/** Asks before leaving unsaved work, and sends a form only once. */
function guardForms() {
  document.addEventListener(
    'input',
    ({ target }) =>
      target instanceof Element && target.closest('[data-guard]')?.setAttribute('data-guard', 'changed'),
  )
  addEventListener(
    'beforeunload',
    (event) => all('[data-guard=changed]').length > 0 && event.preventDefault(),
  )
  document.addEventListener('submit', (event) => {
    const { target: form, submitter } = event
    if (!(form instanceof HTMLFormElement) || form.method !== 'post') return
    const [wasBusy, inPlace] = [form.ariaBusy, form.hasAttribute('data-in-place')]
    if (wasBusy || inPlace) event.preventDefault()
    if (wasBusy) return
    form.ariaBusy = 'true'
    if (inPlace) {
      sendInPlace(form, submitter)
        .catch((/** @type {Error} */ { message }) =>
          alert(`${message}\n\nWhat you typed is still on this page.`),
        )
        .finally(() => (form.ariaBusy = null))
      return
    }
    form.removeAttribute('data-guard')
    // The sending may be cancelled, or answered with a download.
    setTimeout(() => (form.ariaBusy = null), 10_000)
  })
}

function listenForKeys() {
  const closeMenus = () => all('.menu[open]').forEach((menu) => menu.removeAttribute('open'))
  document.addEventListener(
    'click',
    ({ target }) => target instanceof Element && !target.closest('.menu') && closeMenus(),
  )
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') closeMenus()
    const [search] = all('[type=search]')
    if (event.key !== '/' || !search || document.activeElement?.matches('input, textarea, select')) return
    event.preventDefault()
    search.focus()
  })
}

/** A reload then neither repeats a notice nor sends a form again, which would make a second token or link. */
function settleHistory() {
  const url = new URL(location.href)
  url.searchParams.delete('done')
  history.replaceState(null, '', url)
}

for (const enhance of [enhanceContent, offerHighlighting, guardForms, listenForKeys, settleHistory]) enhance()
