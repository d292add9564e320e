import { chromium } from 'playwright-core'
import which from 'which'

export const WIDE = { width: 1360, height: 860 }
export const NARROW = { width: 360, height: 740 }

export async function launch(t) {
  const browser = await chromium.launch({ executablePath: await which(process.env.CHROMIUM ?? 'chromium') })
  t.teardown(() => browser.close())
  /** Script errors, breaches of the content security policy, and each origin that was asked for anything. */
  const seen = { errors: [] as string[], origins: new Set<string>() }

  /** A person at a browser of their own. */
  async function person(options = {}) {
    const context = await browser.newContext({ viewport: WIDE, ...options })
    context.setDefaultTimeout(20_000)
    context.on('request', (request) => seen.origins.add(new URL(request.url()).origin))
    context.on('weberror', (error) => seen.errors.push(error.error().message))
    context.on('console', (message) => {
      // Chromium also logs the status of a refused form.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        seen.errors.push(message.text())
    })
    const page = await context.newPage()
    page.on('dialog', (dialog) => void dialog.accept())
    return page
  }
  return { person, seen }
}

/** Presses a button or follows a link, and waits for the page that answers. */
export async function press(page, name, within = page) {
  const control = within
    .getByRole('button', { name, exact: true })
    .or(within.getByRole('link', { name, exact: true }))
  await page.locator('main').evaluate((main) => main.classList.add('left'))
  await control.first().click()
  await page.locator('main.left').waitFor({ state: 'detached' })
  await page.waitForLoadState()
}

export async function fill(page, values) {
  for (const [name, value] of Object.entries(values))
    await page.locator(`main [name="${name}"]:visible`).fill(value)
}

export async function signIn(page, origin, { email, password }) {
  await page.goto(`${origin}/sign-in`)
  await fill(page, { email, password })
  await press(page, 'Sign in')
}

export const textOf = (page, selector = 'main') => page.locator(selector).first().innerText()
