export interface Finding {
  check: string
  status: 'ok' | 'warning' | 'fault'
  found: string
  /** What to do about it. */
  mend?: string
}

export type Result = Omit<Finding, 'check'>

export const fine = (found: string): Result => ({ status: 'ok', found })
export const warning = (found: string, mend: string): Result => ({ status: 'warning', found, mend })
export const fault = (found: string, mend: string | undefined): Result => ({ status: 'fault', found, mend })
