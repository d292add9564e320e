import { LEAST_PASSWORD_LENGTH } from '@throughline/auth'
import type { Html } from '../layout.ts'
import { input } from './controls.ts'

export const newPassword = (label: string): Html =>
  input(label, {
    name: 'password',
    type: 'password',
    autocomplete: 'new-password',
    minlength: LEAST_PASSWORD_LENGTH,
    required: true,
    hint: `At least ${LEAST_PASSWORD_LENGTH} characters.`,
  })
