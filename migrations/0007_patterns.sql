CREATE TABLE `pattern_evidence` (
	`id` integer PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`report_revision` integer,
	`report` text,
	CONSTRAINT "pattern_evidence_single_row" CHECK(id = 1)
);
--> statement-breakpoint
CREATE TABLE `pattern_summaries` (
	`id` integer PRIMARY KEY NOT NULL,
	`symbol` text NOT NULL,
	`timeframe` text NOT NULL,
	`due_at_ms` integer,
	`from_ms` integer,
	`to_ms` integer,
	`sums` blob,
	FOREIGN KEY (`symbol`) REFERENCES `markets`(`symbol`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pattern_summaries_by_series` ON `pattern_summaries` (`symbol`,`timeframe`);--> statement-breakpoint
CREATE INDEX `pattern_summaries_by_due` ON `pattern_summaries` (`due_at_ms`);--> statement-breakpoint
CREATE TABLE `recent_patterns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`symbol` text NOT NULL,
	`timeframe` text NOT NULL,
	`time_ms` integer NOT NULL,
	`confirmed_at_ms` integer NOT NULL,
	`pattern` text NOT NULL,
	`kind` text NOT NULL,
	`direction` text NOT NULL,
	FOREIGN KEY (`symbol`) REFERENCES `markets`(`symbol`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `recent_patterns_once` ON `recent_patterns` (`symbol`,`timeframe`,`time_ms`,`pattern`);--> statement-breakpoint
CREATE INDEX `recent_patterns_by_kind` ON `recent_patterns` (`kind`,`confirmed_at_ms`);--> statement-breakpoint
CREATE INDEX `recent_patterns_by_timeframe` ON `recent_patterns` (`kind`,`timeframe`,`confirmed_at_ms`);