import { hash, timingSafeEqual } from 'node:crypto'
import { bearerIn } from '@throughline/auth'
import type { FastifyRequest } from 'fastify'

const digest = (text: string): Buffer => hash('sha256', text, 'buffer')

export const bears = (request: FastifyRequest, token: string): boolean =>
  timingSafeEqual(digest(bearerIn(request.headers.authorization) ?? ''), digest(token))
