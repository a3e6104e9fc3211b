CREATE TABLE "order_exports" (
	"id" text PRIMARY KEY NOT NULL,
	"owner" text NOT NULL,
	"last_position" bigint NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "repricings" (
	"id" text PRIMARY KEY NOT NULL,
	"basis_points" integer NOT NULL,
	"sku_prefix" text NOT NULL,
	"last_sku" text COLLATE "C" DEFAULT '' NOT NULL,
	"repriced" integer DEFAULT 0 NOT NULL,
	"is_done" boolean DEFAULT false NOT NULL,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE INDEX "order_exports_expiry_index" ON "order_exports" USING btree ("expires_at");