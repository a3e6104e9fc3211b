import { isNull } from 'drizzle-orm';
import { index, integer, pgTable, real, text, timestamp, uuid } from 'drizzle-orm/pg-core';

/** Who used the admin server, or tried to. The columns are the members of an `AuditRecord`. */
export const auditRecords = pgTable(
  'audit_records',
  {
    id: uuid().primaryKey(),
    time: timestamp({ withTimezone: true, mode: 'string' }).notNull(),
    server: text().notNull(),
    transport: text().notNull(),
    method: text(),
    kind: text(),
    capability: text(),
    calledBy: text(),
    principal: text(),
    tenant: text(),
    clientId: text(),
    clientName: text(),
    clientVersion: text(),
    address: text(),
    traceId: text(),
    argumentsDigest: text(),
    outcome: text().notNull(),
    errorCode: integer(),
    durationMs: real().notNull(),
  },
  (table) => [
    index('audit_records_time_index').on(table.time),
    index('audit_records_strangers_index').on(table.time).where(isNull(table.principal)),
  ],
);
