CREATE TABLE `backfills` (
	`symbol` text NOT NULL,
	`timeframe` text NOT NULL,
	`from_ms` integer NOT NULL,
	`to_ms` integer NOT NULL,
	`kind` text NOT NULL,
	`join_price` real,
	`due_at_ms` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`symbol`, `timeframe`, `from_ms`)
);
--> statement-breakpoint
CREATE TABLE `latest_quotes` (
	`id` integer PRIMARY KEY NOT NULL,
	`source` text NOT NULL,
	`quotes` text NOT NULL,
	CONSTRAINT "latest_quotes_single_row" CHECK(id = 1)
);
--> statement-breakpoint
CREATE TABLE `listings` (
	`symbol` text PRIMARY KEY NOT NULL,
	`kraken_pair` text,
	`rank` integer NOT NULL,
	`is_listed` integer NOT NULL,
	`checked_at_ms` integer NOT NULL,
	`due_at_ms` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `listings_by_turn` ON `listings` (`is_listed`,`due_at_ms`,`rank`);--> statement-breakpoint
ALTER TABLE `market_series` ADD `origins` text DEFAULT '[]' NOT NULL;