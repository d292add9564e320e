import { html } from 'hono/html'
import type { Html } from '../../layout.ts'
import { tabs } from '../../workspace/shell.ts'
import type { View, Visit } from '../../workspace/visit.ts'

const TABS = { Members: '', Workspace: '/workspace', 'Your account': '/account' }

export function settingsView({ base }: Visit, tab: keyof typeof TABS, body: Html): View {
  const links = Object.entries(TABS).map(
    ([label, path]) => [label, `${base}/settings${path}`, label === tab] as const,
  )
  return {
    title: tab,
    trail: [['Settings', `${base}/settings`]],
    body: html`${tabs('Settings', links)} ${body}`,
  }
}
