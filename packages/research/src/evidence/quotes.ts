import type { Projection } from '@throughline/event-log'
import { MOST_ROWS_PER_EVENT } from '../texts.ts'

function refresh(evidence: string): string {
  const cited = `(research_id, citation_id) IN (SELECT research_id, citation_id FROM research_evidence WHERE ${evidence})`
  return `
    DELETE FROM research_quotes WHERE ${cited};
    INSERT OR REPLACE INTO research_quotes SELECT research_id, citation_id, json FROM research_quoted WHERE ${cited};`
}

const ofEvidence = (row: 'old' | 'new'): string =>
  `research_id = ${row}.research_id AND citation_id = ${row}.citation_id`

// A source's label and its questions are the texts of one event.
const OF_LABEL = `research_id = old.research_id AND label_id = old.id - old.id % ${MOST_ROWS_PER_EVENT}`

const onTexts = (name: string, change: string): string => `
  CREATE TRIGGER research_quote_${name} AFTER ${change} ON research_texts BEGIN ${refresh('text_id = old.id')} END;
  CREATE TRIGGER research_label_${name} AFTER ${change} ON research_texts
    WHEN EXISTS (SELECT 1 FROM research_sources WHERE ${OF_LABEL}) BEGIN ${refresh(`${OF_LABEL} AND old.id IN (label_id, label_id + question)`)} END;`

/** Each piece of evidence as a tool gives it. It is the view's rows, kept up as the view's tables change, in the same transaction. */
export const quotes: Projection = {
  name: 'quotes',
  version: 1,
  schema: `
    CREATE VIEW research_quoted AS
      SELECT e.research_id, e.citation_id, json_patch(
        json_object('citationId', e.citation_id, 'quote', quote.scrubbed, 'participant', e.pseudonym, 'source', label.scrubbed,
          'location', e.location, 'provenance', e.provenance),
        json_object('question', (SELECT substr(scrubbed, 1, 500) FROM research_texts WHERE id = e.label_id + e.question),
          'withdrawn', json(iif(e.withdrawn, 'true', 'null')))) AS json
      FROM research_evidence e
      CROSS JOIN research_texts quote ON quote.id = e.text_id CROSS JOIN research_texts label ON label.id = e.label_id
      WHERE e.visible;
    CREATE TABLE research_quotes (research_id TEXT, citation_id TEXT, json TEXT NOT NULL, PRIMARY KEY (research_id, citation_id)) STRICT, WITHOUT ROWID;
    CREATE TRIGGER research_evidence_changed AFTER UPDATE ON research_evidence
      WHEN (old.visible, old.withdrawn, old.pseudonym) IS NOT (new.visible, new.withdrawn, new.pseudonym) BEGIN
      INSERT OR REPLACE INTO research_quotes SELECT research_id, citation_id, json FROM research_quoted WHERE ${ofEvidence('new')};
    END;
    CREATE TRIGGER research_evidence_gone AFTER DELETE ON research_evidence BEGIN
      DELETE FROM research_quotes WHERE ${ofEvidence('old')}; ${refresh(ofEvidence('old'))}
    END;
    ${onTexts('changed', 'UPDATE OF scrubbed')} ${onTexts('gone', 'DELETE')}`,
  on: {},
}
