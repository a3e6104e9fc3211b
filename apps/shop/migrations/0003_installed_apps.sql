CREATE TABLE "installed_apps" (
	"prefix" text PRIMARY KEY NOT NULL,
	"manifest" text NOT NULL,
	"secret" text NOT NULL,
	"installed_at" timestamp with time zone DEFAULT now() NOT NULL
);
