/** What a page may say after a command. The address names one, so no text from it is ever shown. */
export const NOTICES = {
  imported: 'Imported.',
  unchanged: 'Nothing changed: the study already has all of this.',
  published: 'Published. Agents read this version from now on.',
  completed: 'Completed. Viewers can read it, and its recommendations are offered as work.',
  deleted: 'The study is deleted, and its text erased.',
  sourceRemoved:
    'The source and its evidence are gone. Reports still hold any words that they quoted from it.',
  highlighted: 'Highlighted. These words are now evidence, which agents can read with names replaced.',
  unhighlighted: 'The highlight is removed.',
  rosterSaved: 'Saved. Everything that agents read has been scrubbed again.',
  erased: 'They are erased. Their citations now read as withdrawn.',
  saved: 'Saved.',
  taskSaved: 'Saved as a task. Later versions of the report will not change its wording.',
  taskWritten: 'The task is open, and agents can claim it.',
  accept: 'Accepted.',
  reopen: 'Reopened. The next attempt will read your note.',
  dismiss: 'Dismissed.',
  released: "Released, and the task is open. The process on the engineer's machine is not stopped.",
  revoked: "Revoked. Its access has ended; the process on the engineer's machine is not stopped.",
  roleChanged: 'The role is changed, from their next call on.',
  memberRemoved: 'The member is removed, and their connections are revoked.',
  invitationWithdrawn: 'The invitation is withdrawn.',
  passwordChanged: 'Your password is changed. Your other sessions and all your connections have ended.',
}

export type Notice = keyof typeof NOTICES
