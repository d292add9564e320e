import { hash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import type { FastifyInstance } from 'fastify'

// This code runs from src in a checkout, and from beside the folder once bundled.
const FOLDER = new URL(import.meta.url.endsWith('.ts') ? '../assets/' : 'assets/', import.meta.url)

/** All the files of one kind as one, named after its content so that a browser may keep it for good. */
function asset(extension: string, type: string): { path: string; type: string; content: string } {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(extension))
  const content = names
    .toSorted()
    .map((name) => readFileSync(new URL(name, FOLDER), 'utf8'))
    .join('\n')
  return { path: `/assets/console-${hash('sha256', content).slice(0, 12)}${extension}`, type, content }
}

export const STYLESHEET = asset('.css', 'text/css; charset=utf-8')
export const SCRIPT = asset('.js', 'text/javascript; charset=utf-8')

export function assetRoutes(app: FastifyInstance): void {
  for (const { path, type, content } of [STYLESHEET, SCRIPT])
    app.get(path, (_request, reply) =>
      reply.type(type).header('cache-control', 'max-age=31536000, immutable').send(content),
    )
}
