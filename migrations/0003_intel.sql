CREATE TABLE `fear_greed` (
	`day_ms` integer PRIMARY KEY NOT NULL,
	`value` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `intel_sources` (
	`id` text PRIMARY KEY NOT NULL,
	`topic` text NOT NULL,
	`is_simulated` integer DEFAULT false NOT NULL,
	`name` text NOT NULL,
	`url` text,
	`is_enabled` integer DEFAULT true NOT NULL,
	`etag` text,
	`last_modified` text,
	`due_at_ms` integer DEFAULT 0 NOT NULL,
	`succeeded_at_ms` integer,
	`failure` text,
	`failure_count` integer DEFAULT 0 NOT NULL,
	`scanned_at_ms` integer,
	`scan_found` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `intel_sources_url_unique` ON `intel_sources` (`url`);--> statement-breakpoint
CREATE TABLE `large_trades` (
	`at_ms` integer NOT NULL,
	`asset` text NOT NULL,
	`side` text NOT NULL,
	`price_usd` real NOT NULL,
	`quantity` real NOT NULL,
	PRIMARY KEY(`at_ms`, `asset`, `side`)
);
--> statement-breakpoint
CREATE TABLE `news` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`origin` text NOT NULL,
	`source_name` text NOT NULL,
	`title` text NOT NULL,
	`summary` text NOT NULL,
	`link` text,
	`assets` text NOT NULL,
	`sentiment` text NOT NULL,
	`impact` text NOT NULL,
	`published_at_ms` integer NOT NULL,
	`stored_at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `news_key_unique` ON `news` (`key`);--> statement-breakpoint
CREATE INDEX `news_by_publication` ON `news` (`published_at_ms`);--> statement-breakpoint
CREATE INDEX `news_by_storing` ON `news` (`stored_at_ms`);--> statement-breakpoint
CREATE TABLE `news_assets` (
	`news_key` text NOT NULL,
	`asset` text NOT NULL,
	`published_at_ms` integer NOT NULL,
	PRIMARY KEY(`news_key`, `asset`),
	FOREIGN KEY (`news_key`) REFERENCES `news`(`key`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `news_assets_by_asset` ON `news_assets` (`asset`,`published_at_ms`);--> statement-breakpoint
CREATE TABLE `social_mentions` (
	`asset` text PRIMARY KEY NOT NULL,
	`link` text,
	`days` text NOT NULL,
	`last_post_at_ms` integer,
	`read_at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `webhook_deliveries` (
	`id` text PRIMARY KEY NOT NULL,
	`source_id` text NOT NULL,
	`fingerprint` text NOT NULL,
	`repeats` integer DEFAULT 0 NOT NULL,
	`body` text NOT NULL,
	`status` text NOT NULL,
	`received_at_ms` integer NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `webhook_sources`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `webhook_deliveries_by_fingerprint` ON `webhook_deliveries` (`fingerprint`,`received_at_ms`);--> statement-breakpoint
CREATE INDEX `webhook_deliveries_by_source` ON `webhook_deliveries` (`source_id`,`received_at_ms`);--> statement-breakpoint
CREATE INDEX `webhook_deliveries_by_status` ON `webhook_deliveries` (`status`);--> statement-breakpoint
CREATE INDEX `webhook_deliveries_by_time` ON `webhook_deliveries` (`received_at_ms`);--> statement-breakpoint
CREATE TABLE `webhook_sources` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`salt` text,
	`created_at_ms` integer NOT NULL
);
