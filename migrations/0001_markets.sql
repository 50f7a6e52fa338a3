CREATE TABLE `candle_chunks` (
	`symbol` text NOT NULL,
	`timeframe` text NOT NULL,
	`start_ms` integer NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`symbol`, `timeframe`, `start_ms`),
	FOREIGN KEY (`symbol`) REFERENCES `markets`(`symbol`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `euro_rates` (
	`day_ms` integer PRIMARY KEY NOT NULL,
	`usd_per_eur` real NOT NULL,
	`source` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `history_files` (
	`path` text PRIMARY KEY NOT NULL,
	`sha256` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `market_series` (
	`symbol` text NOT NULL,
	`timeframe` text NOT NULL,
	`source` text NOT NULL,
	`first_open_ms` integer NOT NULL,
	`analysis` text NOT NULL,
	PRIMARY KEY(`symbol`, `timeframe`),
	FOREIGN KEY (`symbol`) REFERENCES `markets`(`symbol`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `markets` (
	`symbol` text PRIMARY KEY NOT NULL,
	`base` text NOT NULL,
	`quote` text NOT NULL,
	`revision` integer NOT NULL,
	`as_of_ms` integer NOT NULL,
	`summary` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `price_kind` (
	`id` integer PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	CONSTRAINT "price_kind_single_row" CHECK(id = 1)
);
