CREATE TABLE `head_publications` (
	`channel` text PRIMARY KEY NOT NULL,
	`seq` integer NOT NULL,
	`published_at_ms` integer,
	`not_before_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `replay_refresh` (
	`id` integer PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`due_at_ms` integer
);
--> statement-breakpoint
CREATE TABLE `signal_chain` (
	`seq` integer PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`body` text NOT NULL,
	`at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `signal_records` (
	`origin` text NOT NULL,
	`subject` text NOT NULL,
	`tally` text NOT NULL,
	`curve` text,
	PRIMARY KEY(`origin`, `subject`)
);
--> statement-breakpoint
CREATE TABLE `signal_scans` (
	`symbol` text NOT NULL,
	`timeframe` text NOT NULL,
	`revision` integer NOT NULL,
	`changed_from_ms` integer,
	`state` text NOT NULL,
	`seals` text NOT NULL,
	`first_open_ms` integer,
	`first_live_open_ms` integer,
	`overdue_at_ms` integer,
	`times_overdue` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`symbol`, `timeframe`)
);
--> statement-breakpoint
CREATE INDEX `signal_scans_due` ON `signal_scans` (`changed_from_ms`) WHERE "signal_scans"."changed_from_ms" is not null;--> statement-breakpoint
CREATE INDEX `signal_scans_overdue` ON `signal_scans` (`overdue_at_ms`);--> statement-breakpoint
CREATE TABLE `signals` (
	`symbol` text NOT NULL,
	`issued_at_ms` integer NOT NULL,
	`timeframe` text NOT NULL,
	`strategy` text NOT NULL,
	`version` integer NOT NULL,
	`open_time_ms` integer NOT NULL,
	`side` text NOT NULL,
	`entry` real NOT NULL,
	`stop` real NOT NULL,
	`target` real NOT NULL,
	`expires_at_ms` integer NOT NULL,
	`figures` text NOT NULL,
	`outcome` text,
	`seal_seq` integer,
	`reveal_seq` integer,
	`closed_rank` integer,
	`shelf` text GENERATED ALWAYS AS (case when seal_seq is null then 'replayed' when outcome is null then 'open' else 'closed' end) VIRTUAL NOT NULL,
	PRIMARY KEY(`symbol`, `issued_at_ms`, `timeframe`, `strategy`)
);
--> statement-breakpoint
CREATE INDEX `signals_by_shelf` ON `signals` (`shelf`,`issued_at_ms`);--> statement-breakpoint
CREATE INDEX `signals_by_strategy` ON `signals` (`shelf`,`strategy`,`issued_at_ms`);--> statement-breakpoint
CREATE UNIQUE INDEX `signals_by_seal` ON `signals` (`seal_seq`) WHERE "signals"."seal_seq" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `signals_by_rank` ON `signals` (`closed_rank`) WHERE "signals"."closed_rank" is not null;