import { hash, timingSafeEqual } from 'node:crypto'
import type { FastifyRequest } from 'fastify'

export const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]

const digest = (text: string): Buffer => hash('sha256', text, 'buffer')

export const bears = (request: FastifyRequest, token: string): boolean =>
  timingSafeEqual(digest(bearerOf(request) ?? ''), digest(token))
