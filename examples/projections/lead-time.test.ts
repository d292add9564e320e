import { test } from 'node:test'
import { given } from 'throughline/projection'
import leadTime from './lead-time.ts'

const recommendations = [
  { recommendationId: 'r', severity: 'high', provenance: 'REAL', changedIn: 1 } as const,
]

test('lead time runs from the first publication to the last acceptance', () => {
  given(leadTime, [
    { type: 'report.published', time: '2027-01-01', data: { recommendations } },
    { type: 'report.published', time: '2027-01-02', data: { recommendations } },
    { type: 'task.saved', data: { taskId: 't', recommendationId: 'r' } },
    { type: 'task.accepted', time: '2027-01-03', data: { taskId: 't' } },
    { type: 'task.reopened', data: { taskId: 't' } },
    { type: 'run.started', data: { taskId: 't', attempt: 2 } },
    { type: 'task.accepted', time: '2027-01-05', data: { taskId: 't' } },
  ])
    .thenQuery('summary', [{ severity: 'high', accepted: 1, meanDays: 4, longestDays: 4, meanAttempts: 2 }])
    .thenQuery('summary', [], { input: { since: '2027-01-06' } })
    .thenQuery('summary', [], { workspaceId: 'another' })
})
