CREATE TABLE "rate_limit_counts" (
	"key" text PRIMARY KEY NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"expire" bigint
);
--> statement-breakpoint
CREATE TABLE "audit_records" (
	"id" uuid PRIMARY KEY NOT NULL,
	"time" timestamp with time zone NOT NULL,
	"server" text NOT NULL,
	"transport" text NOT NULL,
	"method" text,
	"kind" text,
	"capability" text,
	"called_by" text,
	"principal" text,
	"tenant" text,
	"client_id" text,
	"client_name" text,
	"client_version" text,
	"address" text,
	"trace_id" text,
	"arguments_digest" text,
	"outcome" text NOT NULL,
	"error_code" integer,
	"duration_ms" real NOT NULL
);
--> statement-breakpoint
CREATE INDEX "audit_records_time_index" ON "audit_records" USING btree ("time");--> statement-breakpoint
CREATE INDEX "audit_records_strangers_index" ON "audit_records" USING btree ("time") WHERE "audit_records"."principal" is null;--> statement-breakpoint
ALTER TABLE "rate_limit_counts" SET UNLOGGED;
